replicas: 2
greeting: Welcome to the shop
