"""The computer players of Crazy Eights, which also give the hints."""
