// What the program offers, which is the same for everyone: see generator/web/catalogue.py.

export async function fetchData(name) {
  return (await fetch(`data/${name}.json`)).json();
}

export const catalogue = await fetchData("catalogue");
