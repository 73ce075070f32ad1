"""What only OpenSpiel's adapter needs: its game tree, parameters and resampling."""
