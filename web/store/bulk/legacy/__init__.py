"""Reading what earlier releases stored, and turning it into facts."""
