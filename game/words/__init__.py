"""What players read: messages, worded in the language in use only when they are shown."""
