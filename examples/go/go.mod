module example.com/okey101-client

go 1.19
