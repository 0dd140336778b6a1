"""Looking back: stepping through a finished hand with every card face up."""
