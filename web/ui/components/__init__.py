"""Dialogs and pieces of markup that more than one page uses."""
