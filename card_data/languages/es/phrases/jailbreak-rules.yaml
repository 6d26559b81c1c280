# Jailbreak's rulebook. The terms: cooperar, traicionar, ficha (tile), oficio (job), mazo (deck),
# montón (pile), líder, último, descansar (rest). The reader is “tú” and a group takes the third
# person, so that no phrase has to choose between “vosotros” and “ustedes”.
tagline: Un juego de confianza y traición
pitch: >-
  Cada carta mete a unos cuantos en un aprieto. Habla, promete lo que sea y vota en secreto:
  ¿cooperar o traicionar? No hace falta quedar primero. Basta con no quedar último.
players: "{fewest} jugadores"
any-players: "{fewest}–{most} jugadores"

# In the box
dilemma-cards: "{count} {count:dilema/dilemas}"
vote-cards: "{count} cartas de voto"
vote-cards-note: "{pairs} de cada tipo"
tiles: "{count} {count:ficha/fichas} de puntos"
with-job: "{count} con oficio"
with-veto: "{count} con veto"

# Setting up
set-votes: Votos
set-votes-text: Da a cada jugador una carta de cooperar y una de traicionar.
set-deck: Mazo
set-deck-text: Baraja los dilemas.
set-deck-too-large: Retira los que pidan más jugadores (lo dice el pie).
set-deck-deal: Forma un mazo de {count}, boca abajo. El resto es la reserva.
set-deck-deal-by-table: Forma un mazo boca abajo según la tabla. El resto es la reserva.
set-deck-short: Si faltan cartas, baraja los descartes hasta haber jugado esa cantidad.
set-tiles: Fichas
set-tiles-text: Apílalas por valor. Mezcla cada montón y ponlos en fila, boca arriba.
set-sheet: Puntos
set-sheet-text: Anota los nombres en la hoja de puntos.
set-first: Primer turno
set-first-text: Empieza el último que rompió una promesa, o alguien al azar.
table-players: Jugadores
table-cards: Cartas del mazo

# A turn
turn: El turno
turn-text: En tu turno eres el jugador activo.
turn-clockwise: Se juega en sentido horario.
turn-lowest: El orden va por puntos, no por asientos.
draw: Roba
draw-text: Destapa un dilema y léelo en voz alta.
pick: Elige
pick-text: "Di quién participa. «Tú + 1»: tú y otro cualquiera. Los demás miran."
pick-resting: Si alguien descansa, elige antes a otros.
vote: Vota
vote-text: Tras hablarlo, cada participante pone un voto boca abajo. Se destapan a la vez.
score-tiles: Puntúa
score-tiles-text: >-
  Cada participante busca sus puntos en la carta y toma fichas que sumen justo eso, una a una y de
  arriba de los montones. Empieza el jugador activo y se sigue en sentido horario. Descarta el dilema.
score-sheet: Puntúa
score-sheet-text: >-
  Cada participante busca sus puntos en la carta y los anota en la hoja. Descarta el dilema.
score-take-back: Cada uno recoge su voto.
score-rest: Los votos quedan boca arriba.
resting: Todos juegan
resting-text: >-
  Mientras tu voto siga boca arriba, descansas: solo te eligen si no quedan otros. Cuando todos
  descansan, todos recogen su voto.
lowest-first: El último va primero
lowest-first-text: >-
  Juega quien menos puntos tenga y no descanse; si hay empate, el primero de ellos a la izquierda
  del jugador activo. Si participas y vas último de la mesa (sin empate, o empatado solo con uno),
  ganas {bonus} puntos más.
end: El final
end-text: >-
  Tras el último dilema, pierde quien tenga menos puntos y ganan los demás. Si varios empatan en
  último lugar, pierden; si empata toda la mesa, no pierde nadie.

# The annotated card
card: Cómo leer una carta
card-people: Quién participa
card-people-text: Una figura por participante.
card-story: La historia
card-story-text: Da sentido a los dos votos. No cambia las reglas.
card-table: Tus puntos
card-table-text: Tu voto es la fila. El del otro, la columna.
card-table-groups: Con tres o cuatro, la columna es cuántos cooperaron, sin contarte a ti.
card-rule: Regla especial
card-rule-text: Si la hay, vale solo para este dilema.
card-foot: El pie
card-foot-text: Su tipo y su número.
card-foot-players: En los de grupo, también el mínimo de jugadores.

# The example
example-scene: "{active} destapa «{title}» y elige a {picked}."
example-rested: "{name} no participó el turno anterior."
example-leader: "{name} tiene más puntos que nadie: es líder."
example-last: "{name} va en último lugar."
example-job: "El oficio de {name} es {job}."
example-vote: Todos juran cooperar. Se destapan los votos.
example-cooperate: "{name} coopera"
example-defect: "{name} traiciona"
example-must-cooperate: "{name} debe cooperar"
example-must-defect: "{name} debe traicionar"
example-they-cooperate: "El otro cooperó: {points}\_{points:punto/puntos}."
example-they-defect: "El otro traicionó: {points}\_{points:punto/puntos}."
example-others: "{others} de los otros {others:cooperó/cooperaron}: {points}\_{points:punto/puntos}."
example-doubled: "El\_doble:\_{points}."
example-halved: "La\_mitad:\_{points}."
example-bonus: "Más {bonus} por ir último:\_{points}."
example-marked: Incluye una ficha de {job}.

# Special rules
special: Reglas especiales
special-text: La carta manda sobre estas reglas. Si nombra a un jugador, solo vale si este participa.
pick-rested: Quien no participó
pick-rested-text: >-
  Elige al menos a uno que no participara en el dilema anterior. En el primer turno, o si solo tú
  quedaste fuera, elige como siempre.
pick-not-yourself: Sin ti
pick-not-yourself-text: Eliges a todos los participantes. No votas ni puntúas.
pick-last-place: Elige al último
pick-last-place-text: >-
  Incluye a quien tenga menos puntos. Si eres tú o hay empate, elige como siempre.
leader: El líder
leader-text: Quien más puntos tiene antes de votar. Si hay empate, nadie.
last: El último
last-text: >-
  Quien menos puntos tiene antes de votar. Si hay empate, la regla de la carta no afecta a nadie.
double: Doble y mitad
double-text: >-
  Solo afectan a esta carta. La mitad se redondea a la baja, dos dobles valen por uno, y doble y
  mitad se anulan.
must: Debe
must-text: >-
  Si la carta dice que debes cooperar o traicionar, ese es tu voto. Si dos reglas así chocan, vale
  la primera.
note: Reglas de la casa
note-text: Haz lo que diga la carta. Las dudas las resuelve la mesa.

special-tiles: Fichas especiales
jobs: Oficios
jobs-text: >-
  Toda ficha de oficio que tomes puntúa como las demás y te da ese oficio desde el dilema siguiente.
  Solo vale el más reciente: tenlo aparte. No hace nada hasta que una carta lo nombra.
jobs-named: "En este mazo: {jobs}."
marked: Premios marcados
marked-text: >-
  Si tus puntos llevan una insignia, deben incluir una ficha de ese oficio. Búscala sin desordenar
  los montones y tómala al final. Si no quedan o valen de más, toma tus puntos sin ella.
veto: Vetos
veto-text: >-
  Un veto sirve una vez, antes de votar. En tu turno, descarta el dilema, saca uno al azar de la
  reserva (si no hay, del descarte) y elige de nuevo. O niégate a participar, si cualquier otro
  puede sustituirte, aunque la carta pida elegirte. Gira el veto usado: sigue puntuando.

# Rulings
talk: Hablar
talk-text: >-
  Vale decir lo que sea y los puntos son públicos. Las promesas no obligan. No vale mostrar el voto
  antes de tiempo, ni dar o cambiar puntos.
cards-first: En detalle
cards-first-text: >-
  Si la carta dice a quién elegir, da igual que descanse. Solo descansa quien votó; si lo eligen,
  vota de nuevo. El último se decide antes de votar; su +{bonus} se suma tras lo demás, aun con 0.
trade-up: Cambiar fichas
trade-up-text: >-
  Cuando puedas, cambia fichas normales (sin oficio ni veto) por normales mayores que sumen igual,
  de cualquier parte del montón. Las viejas van debajo.
empty: Montón vacío
empty-text: >-
  Usa los otros. Si no sale la suma, devuelve fichas normales tuyas como cambio. Si ni así, anótalo.

# Variants
classic: Clásico
classic-text: >-
  Las reglas originales, más duras: turnos en sentido horario, los votos se recogen enseguida, nadie
  descansa y el último no suma nada extra.
longer: Partida larga
longer-text: Añade al mazo una o dos cartas de reserva por jugador.
silent: Ni una palabra
silent-text: Nadie habla entre la elección y el voto.
winner: El capo
winner-text: Solo gana quien más puntos tenga. No esperes piedad.
write-in: Tus dilemas
write-in-text: En una carta en blanco, usa una columna por participante, desde la derecha.

# The game theory
theory-families: "Con otros puntos, el problema es otro. El pie de cada carta dice su tipo:"
theory-prisoners-dilemma: Traicionar siempre da más, pero todos cooperando ganan más que todos traicionando.
theory-stag-hunt: El gran premio exige a todos. Traicionar es lo seguro.
theory-chicken: Aguantar compensa si otros ceden. Si nadie cede, todos sufren.
theory-volunteer: Basta con uno, y todos prefieren que sea otro.
theory-threshold: Deben ayudar bastantes, y gana más quien no ayuda. Si son pocos, es en vano.
theory-commons: Unos pocos pueden abusar. Si son muchos, lo arruinan y sufren más.
theory-no-family: Una tabla que no es de ningún tipo habitual. Léela bien.

cut-tiles: Las fichas de tiles.pdf no llevan dorso.
credit: La Fuga nació de una idea de la Idea Factory de Pandaqi.
credit-seed: Este mazo salió de la semilla {seed}.

# The score sheet
sheet: Hoja de puntos
sheet-text: Para jugar sin fichas, anota aquí los totales.
sheet-jobs: "Un premio marcado te da su oficio: anota el más reciente junto al total."
sheet-vetoes: No hay vetos.
sheet-name: Nombre
sheet-total: Final

# The back page
brief-set-up: Preparación
brief-set-up-text: Da a cada uno los dos votos. Baraja los dilemas.
brief-too-large: Retira los que pidan más jugadores.
brief-deal: Forma un mazo de {count}.
brief-deal-by-table: Forma el mazo según la tabla.
brief-short: ¿Faltan? Baraja los descartes.
brief-tiles: Apila fichas por valor, mezcladas y boca arriba.
brief-first: Empieza cualquiera.
brief-draw: Roba
brief-draw-text: Destapa un dilema y léelo en voz alta.
brief-pick: Elige
brief-pick-text: "Di quién participa, según la carta. «Tú + 1»: tú y otro."
brief-vote: Vota
brief-vote-text: Promete lo que sea. Los votos van boca abajo y se destapan a la vez.
brief-score-tiles: Puntúa
brief-score-tiles-text: >-
  Tu voto es la fila; el de los demás, la columna. Toma esos puntos en fichas, de arriba de los montones.
brief-score-sheet: Puntúa
brief-score-sheet-text: Tu voto es la fila; el de los demás, la columna. Anota tus puntos.
brief-trade-up: Cambia fichas normales por mayores.
brief-ranks: Líder y último
brief-ranks-text: Se mira antes de votar. Si hay empate, la carta no afecta a nadie.
brief-jobs: Oficios
brief-jobs-text: Vale tu última ficha de oficio, cuando una carta lo nombra.
brief-marked: Premio marcado
brief-marked-text: Si tus puntos llevan insignia, busca una ficha de ese oficio como parte de ellos.
brief-veto: Veto
brief-veto-text: >-
  Una vez, antes de votar: cambia el dilema en tu turno o no participes. La ficha aún puntúa.
brief-end: El final
brief-end-text: >-
  Agotado el mazo, pierden los que van últimos, salvo que empaten todos. El resto gana.
