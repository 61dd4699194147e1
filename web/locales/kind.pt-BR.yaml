kind.no-engine: O servidor não consegue se comunicar com o Docker. Avise quem o administra.
kind.no-image: O servidor não conseguiu baixar ou construir as imagens do sandbox. Tente de novo ou avise quem o administra.
kind.no-network: O servidor não conseguiu criar uma rede para o seu sandbox. Tente de novo ou avise quem o administra.
kind.no-cluster: Seu cluster não iniciou. Tente de novo ou avise quem administra o servidor.
kind.no-containers: Seu cluster iniciou, mas não foi possível preparar o shell ou os limites dele. Tente de novo ou avise quem administra o servidor.
kind.no-guard: Seu cluster foi removido porque não foi possível ativar a proteção dele. Avise quem administra o servidor.
