"""Front ends own the loop and the devices. Nothing else imports pygame."""
