"""What the page draws and says of a session. None of it is more than the viewer may know."""
