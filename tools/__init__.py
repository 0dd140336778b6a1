"""Programs that write source. They are not shipped in the site."""
