"""What players see and type: the picker, pictures, typed input, and rules and hints in words."""
