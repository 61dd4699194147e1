import "../../styles/catalogue.css";
