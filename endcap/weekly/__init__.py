"""What carries one week's run to the next: state, drift gates, status and the run report."""
