"""Works out what a move in Dnieper or Nationale spoiled or risked, from the seen cards alone."""
