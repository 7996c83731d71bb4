"""How things look: colours, fonts, styles and smooth shapes."""
