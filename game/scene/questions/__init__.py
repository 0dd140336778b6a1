"""Short questions that a blind player asks the table. None is imported until one is wanted."""
