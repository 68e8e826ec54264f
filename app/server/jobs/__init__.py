"""Long runs: `orders` says what can be asked for, `queue` keeps track of them, and `process` does one."""
