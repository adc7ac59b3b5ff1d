"""Zhaicai against bots."""
