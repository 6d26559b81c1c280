# Stories of home, family and neighbours.
Autumn Leaves:
  title: Hojas de otoño
  cooperate: Barrer
  defect: Soplar
  wordings:
    - "Barrer tus hojas lleva una hora. Soplarlas al jardín de al lado, cinco minutos, y el vecino tarda dos horas en sacarlas {sitio}. Pero él también tiene soplador."
  slots:
    sitio: [del estanque, de los rosales, del gallinero]

The Gift Truce:
  title: Sin regalos, ¿eh?
  cooperate: Cumplir
  defect: Regalar
  wordings:
    - "«Este año, sin regalos», pactaste con tu cuñado. Si compras uno, quedas de maravilla, o al menos no de tacaño. Si compran los dos, ambos tendrán menos dinero y {regalo}."
  slots:
    regalo: [un pez que canta, un pelador de uvas, una vela de chorizo]

One Milkshake:
  title: Un batido para dos
  cooperate: Saborear
  defect: Sorber
  wordings:
    - "Un batido de {sabor} para dos. Si sorbes con ganas, siempre te toca más. Pero si sorben ambos, es la misma mitad de antes, en nueve segundos y con dolor de cabeza."
  slots:
    sabor: [vainilla, chocolate, mango]

The Holiday Lights:
  title: Luces de Navidad
  cooperate: Una estrella
  defect: A lo grande
  wordings:
    - "El pacto con el vecino: una estrella y nada más. Pero con {adorno} le ganas, o al menos empatas. El empate cuesta una fortuna en luz y se ve desde el espacio."
  slots:
    adorno: [pingüinos láser, camellos de neón, cuarenta renos]

Telling on You:
  title: Se lo digo a mamá
  cooperate: Callar
  defect: Acusar
  wordings:
    - "Tú rompiste la lámpara. Tu hermana {delito}. Acusar vale una hora más de tele; que te acusen, una semana sin salir. Ahí viene mamá, y usa los dos apellidos."
  slots:
    delito: [pintó el piano, enterró las llaves, peinó al gato con miel]

Holiday Plant Care:
  title: Riégame las plantas
  cooperate: Regar
  defect: Olvidarse
  wordings:
    - "Tú riegas las plantas del vecino en julio, y él las tuyas en agosto. Olvidarte y culpar al calor siempre te ahorra escaleras. Pero dos olvidadizos tienen dos desiertos."

The Tandem:
  title: El tándem
  cooperate: Pedalear
  defect: Solo jadear
  wordings:
    - "En el tándem nadie le ve los pies al otro. Jadear sin pedalear relaja, haga lo que haga tu amigo. Si nadie pedalea, la excursión sigue marcha atrás hasta {destino}."
  slots:
    destino: [un estanque, una boda, unas vacas]

The Family Photo:
  title: Foto de familia
  cooperate: Sonreír
  defect: Cuernitos
  wordings:
    - "El fotógrafo cuenta hasta tres. ¿Sonríes o le pones cuernitos a tu primo? Ponerlos siempre da risa. Llevarlos treinta años en la sala de la abuela, bastante menos."

Fair Play:
  title: Partido sin árbitro
  cooperate: Jugar limpio
  defect: Hacer teatro
  wordings:
    - "En el parque no hay árbitro. Tirarte al suelo y pedir falta siempre ayuda a ganar. Pero dos honrados juegan un partidazo, y dos actores discuten hasta que anochece."

The Duvet:
  title: La manta
  cooperate: No moverse
  defect: Dar un tirón
  wordings:
    - "Una manta, dos personas, noche helada. Con un tirón siempre te toca más manta. Pero si tiran los dos, cada uno tiene la misma mitad de antes y nadie pega ojo."

The Pocket Money Bid:
  title: El nieto más barato
  cooperate: Pedir diez
  defect: Pedir seis
  wordings:
    - "El abuelo contratará al nieto más barato para {tarea}; si empatan, van a medias. Pedir seis siempre conviene, pero es mejor repartirse diez que seis."
  slots:
    tarea: [lavar al perro, pintar la reja, ordenar sus tornillos]

Water Balloon Truce:
  title: Globos de agua
  cooperate: Tregua
  defect: Lanzar
  wordings:
    - "Hay tregua, ropa de {evento} y un globo de agua detrás de cada espalda. Lanzarlo es un placer, estés seco o mojado. Aunque no tanto como llegar seco."
  slots:
    evento: [boda, bautizo, graduación]

The Baggage Belt:
  title: La cinta de equipaje
  cooperate: Dejar sitio
  defect: Arrimarse
  wordings:
    - "Si los {n} dejan sitio, todos ven su maleta. Si te arrimas a la cinta, siempre la tienes un poco antes. Si se arriman todos, solo hay codos, nucas y tobillos atropellados."

The School Run:
  title: En doble fila
  cooperate: A pie
  defect: En coche
  wordings:
    - "Llevar a los niños en coche siempre es más rápido, pero cada coche atasca la calle a todos. Si lo hacen las {n} familias, llegan más tarde que a pie, y con más bocina."

The Dawn Run:
  title: A correr a las seis
  cooperate: Madrugar
  defect: Dormir
  wordings:
    - "El plan: salir a correr a las seis. Juntos, es lo mejor del día y acaba en churros. A solas, eres alguien en pantalón corto bajo la llovizna. La almohada nunca te deja plantado."

Fancy Dress:
  title: Fiesta de disfraces
  cooperate: Disfrazarse
  defect: Ir normal
  wordings:
    - "El plan con tu amiga es ir de {pareja}. Si se disfrazan ambos, primer premio. Si solo tú, pasarás la noche dando explicaciones. Con ropa normal nadie pregunta."
  slots:
    pareja: [Quijote y Sancho, uña y carne, punto y coma]

The Free Sofa:
  title: Sofá gratis
  cooperate: Levantar
  defect: Un cojín
  wordings:
    - "En la calle hay un sofá espléndido con un cartel de GRATIS. Si lo levantan los dos, a casa. Si lo levantas solo, te llevas un lumbago. O agarras un cojín y te vas silbando."

The Puppy Campaign:
  title: Operación Cachorro
  cooperate: Pedir perro
  defect: Pedir pez
  wordings:
    - "Solo habrá perro si lo piden los dos hermanos. Si lo pides solo, te regalan una charla sobre la responsabilidad. Si pides un pez, tendrás, con toda seguridad, un pez."

The Last Episode:
  title: El último capítulo
  cooperate: Esperar
  defect: Verlo ya
  wordings:
    - "¿Quién es {secreto}? Lo ideal es descubrirlo juntos el viernes. Si solo esperas tú, le leerás el final en la cara. Verlo hoy sabe a poco, pero es seguro."
  slots:
    secreto: [el padre de Luis Alfredo, la gemela malvada, la heredera perdida]

Dead Phones:
  title: Sin batería
  cooperate: Acudir
  defect: Irse a casa
  wordings:
    - "¿Seguía en pie el plan? No hay batería para preguntar. Si los dos acuden al lago, día perfecto en bote. Si acudes solo, te miran los patos. En casa, al menos, hay cargador."

The Surprise Party:
  title: Fiesta sorpresa
  cooperate: Esconderse
  defect: Picar algo
  wordings:
    - "Si los {n} siguen escondidos, el abuelo se lleva la sorpresa de su vida. Si uno sale a picar algo, el resto lleva una hora en cuclillas para nada. Las croquetas están calientes."

The Parking Space:
  title: Yo lo vi primero
  cooperate: Retroceder
  defect: Avanzar
  wordings:
    - "Queda un solo sitio para estacionar y tú lo viste primero. El otro, también. Si retrocedes, toca caminar. Si avanzas, es tuyo. Si avanzan ambos, tarde de charla con el seguro."

The Remote Control:
  title: El control remoto
  cooperate: Soltar
  defect: Aferrarse
  wordings:
    - "Tú quieres {programa}; el otro, las noticias. Manda quien se quede con el control. Si nadie suelta, se parte, y la tele se queda para siempre en las televentas."
  slots:
    programa: [la telenovela, el fútbol, el concurso de cocina]

The Same Saturday:
  title: El mismo sábado
  cooperate: Cambiarla
  defect: Mantenerla
  wordings:
    - "Dos primas, dos bodas, una misma fecha. Quien cambie la suya se casa un martes 13. Quien la mantenga se queda el sábado. Si ninguna cede, la abuela lo cancela todo."

The Big Sulk:
  title: Tú sabrás
  cooperate: Pedir perdón
  defect: Cara larga
  wordings:
    - "Nadie recuerda por qué fue la pelea. Pedir perdón duele; que te lo pidan es la gloria. Pero si los dos siguen con cara larga, adiós al viaje {viaje}."
  slots:
    viaje: [a la playa, a las cataratas, al Caribe]

The Full Elevator:
  title: Exceso de peso
  cooperate: Salir
  defect: Quedarse
  wordings:
    - "El ascensor pita: {n} personas y {carga} son demasiado. ¿Sales y subes nueve pisos, o te miras los zapatos a ver si salen otros? Si nadie sale, se atasca hasta mañana."
  slots:
    carga: [una tuba, un perro mojado, un armario]

The Bath Spider:
  title: Araña en la ducha
  cooperate: Atraparla
  defect: Esconderse
  wordings:
    - "En la ducha hay una araña tan grande que trae su propia toalla. Basta con que uno la atrape, temblando. Si los dos se esconden, desaparecerá, y podrá estar en cualquier parte."

Garbage Day:
  title: ¡La basura!
  cooperate: Salir
  defect: No oír nada
  wordings:
    - "Llega el camión de la basura y diluvia. Basta con que uno salga corriendo en pijama. Si los dos se hacen los sordos, {resto} se queda otra semana en la familia."
  slots:
    resto: [el pescado del lunes, la coliflor hervida, aquel huevo]

Great-Aunt Calling:
  title: Llama la tía abuela
  cooperate: Contestar
  defect: Que suene
  wordings:
    - "La tía Angustias llama para hablar de {tema}. Si uno contesta, pierde una hora. Si los dos lo dejan sonar, se preocupa y viene a quedarse un mes."
  slots:
    tema: [sus rodillas, su loro, sus cortinas nuevas]

Lost Again:
  title: Es por aquí, seguro
  cooperate: Preguntar
  defect: Seguir
  wordings:
    - "Otra vez la misma fuente. Si alguien se traga el orgullo y pregunta, todos llegan a la cena. Si todos siguen con paso firme, verán amanecer junto a la fuente."

Snowed In:
  title: La gran nevada
  cooperate: A la pala
  defect: Al sofá
  wordings:
    - "Si {needed} vecinos sacan la pala, la calle queda libre para todos, incluso para quien animaba desde el sofá. Si son menos, la nieve lo tapa todo otra vez."

The Dance Floor:
  title: La pista vacía
  cooperate: Bailar
  defect: Esperar
  wordings:
    - "La fiesta arranca si {needed} valientes salen a bailar. Luego el resto se suma sin que se note. Si son menos, solo queda un video muy triste en el grupo de la familia."

The Tree House:
  title: La casa del árbol
  cooperate: Martillar
  defect: Supervisar
  wordings:
    - "Si martillan {needed}, la casa del árbol se estrena hoy y es de todos. Si son menos, queda una tabla y algún dedo morado. Desde la hamaca se supervisa muy bien."

Hamster on the Loose:
  title: Mascota a la fuga
  cooperate: Buscar
  defect: Pies en alto
  wordings:
    - "Nadie cena hasta que aparezca {mascota}. Si buscan {needed}, cenan todos, también los que solo levantaron los pies. Si son menos, gatean para nada."
  slots:
    mascota: [el hámster, la serpiente, el hurón de la tía]

The Cookie Jar:
  title: La lata de galletas
  cooperate: Resistir
  defect: Robar una
  wordings:
    - "Milagro: la lata no tiene hilos, tiene galletas. La abuela no notará que {spare:falta/faltan} {spare.una}. Si son más, nadie come postre, y quien tenga migas lava los platos."

The Holiday Wi-Fi:
  title: El wifi de la cabaña
  cooperate: Solo chatear
  defect: Ver series
  wordings:
    - "El wifi de la cabaña da para que {spare} {spare:vea/vean} series. Si son más, se cae para todos, y los culpables pasan la noche oyendo la musiquita de atención al cliente."

The Bouncy Castle:
  title: El castillo inflable
  cooperate: Mirar
  defect: Saltar
  wordings:
    - "Según el cartel, el castillo aguanta a {spare.un} {spare:adulto/adultos}. Con más, revienta: se acaba la fiesta para todos, y la factura es para quienes aparezcan dentro."
