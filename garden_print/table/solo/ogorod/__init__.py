"""Ogorod against bots."""
