kind.no-engine: El servidor no puede comunicarse con su motor de Docker. Avisa a quien lo administra.
kind.no-image: El servidor no pudo descargar o construir las imágenes del sandbox. Vuelve a intentarlo o avisa a quien lo administra.
kind.no-network: El servidor no pudo crear una red para tu sandbox. Vuelve a intentarlo o avisa a quien lo administra.
kind.no-cluster: Tu clúster no arrancó. Vuelve a intentarlo o avisa a quien administra el servidor.
kind.no-containers: Tu clúster arrancó, pero no se pudieron preparar su shell o sus límites. Vuelve a intentarlo o avisa a quien administra el servidor.
kind.no-guard: Tu clúster se eliminó porque no se pudo activar su protección. Avisa a quien administra el servidor.
