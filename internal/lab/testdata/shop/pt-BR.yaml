title: Abra uma loja
steps:
  run:
    title: Execute para $TEAM
    hints: ["", Depois espere.]
    checks:
      why:
        choices:
          me: {text: Eu}
