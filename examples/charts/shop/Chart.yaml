apiVersion: v2
name: shop
description: A web server with a Greeter.
version: 1.2.0
