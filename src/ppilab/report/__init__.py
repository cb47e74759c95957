"""Tables, figures and pages: views of the score tables, measured beside published."""
