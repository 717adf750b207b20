"""The library that okey101's services and client apps share."""
