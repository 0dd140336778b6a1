"""What each intent does. step.py says which handler an intent goes to, and when it is allowed."""
