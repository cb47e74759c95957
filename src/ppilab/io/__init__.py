"""Sequences, FASTA files, tables and downloads."""
