"""Turns the data folder into the plain files that the recipes read."""
