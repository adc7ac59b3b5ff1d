"""Zhaicai: grow plants face down, and raid the neighbours."""
