# Lets an overlay's `images` set the sandboxes' image, which no manifest runs itself.
images:
- kind: Deployment
  path: spec/template/metadata/annotations/sandbox-image
