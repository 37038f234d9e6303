"""What a mistake in Dnieper or Nationale spoiled, worked out from the view alone."""
