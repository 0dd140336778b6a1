"""The family’s record: a set of facts that only grows, and what is worked out from them."""
