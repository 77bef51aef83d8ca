"""What carries one week's run to the next: state, drift gates, locks, reports and backups."""
