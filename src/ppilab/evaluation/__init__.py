"""Held-out scores, and the metrics that summarise them."""
