"""The hints, which see only the table, and the solver, which sees every card."""
