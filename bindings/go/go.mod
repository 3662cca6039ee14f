module arner.example/arner

go 1.19
