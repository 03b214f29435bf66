image: nginx:1.29
command: []
replicas: 1
greeting: Hello
