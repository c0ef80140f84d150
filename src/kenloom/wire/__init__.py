"""The replies of the HTTP API that the library has no class for. The client reads them too."""
