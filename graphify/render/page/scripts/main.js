const data = JSON.parse(document.getElementById("data").textContent);
const nodes = data.subsystems.map(({ id, name }) => ({ id, label: name, shape: "box" }));
new vis.Network(document.getElementById("canvas"), { nodes, edges: [] }, {});
