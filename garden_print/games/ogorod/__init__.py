"""Ogorod: everyone tends five beds against the same pests and weather."""
