"""The screens that lie beside a real pack: the rules at a glance, and the score pad."""
