<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated: written by a language model and not reviewed by a native speaker. -->
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>Fettle</name>
    <message>
      <source>"fettle attach" on its folder follows it again, and "fettle stop" stops it.</source>
      <translation>«fettle attach» con su carpeta vuelve a seguirla, y «fettle stop» la detiene.</translation>
    </message>
    <message>
      <source>"fettle hosts add --help" says what each setting takes.</source>
      <translation>«fettle hosts add --help» indica qué admite cada ajuste.</translation>
    </message>
    <message>
      <source>"{common}" has {times} times as many rows as "{rare}".</source>
      <translation>«{common}» tiene {times} veces las filas de «{rare}».</translation>
    </message>
    <message>
      <source>"{date}" is not a date such as 2025-01-31.</source>
      <translation>«{date}» no es una fecha como 2025-01-31.</translation>
    </message>
    <message>
      <source>"{first}" is better than "{other}". {metric} is {base} against {own} on {rows} rows, which is more than chance.</source>
      <translation>«{first}» es mejor que «{other}». {metric} da {base} frente a {own} en {rows} filas, más de lo que explica el azar.</translation>
    </message>
    <message>
      <source>"{first}" is better than the others, even "{other}". {metric} is {base} against {own} on {rows} rows, which is more than chance.</source>
      <translation>«{first}» es mejor que las demás, incluso que «{other}». {metric} da {base} frente a {own} en {rows} filas, más de lo que explica el azar.</translation>
    </message>
    <message>
      <source>"{host}" is not in the list of hosts.</source>
      <translation>«{host}» no está en la lista de hosts.</translation>
    </message>
    <message>
      <source>"{host}" is not the name of a host.</source>
      <translation>«{host}» no es un nombre de host.</translation>
    </message>
    <message>
      <source>"{name}" cannot be the name of a repository.</source>
      <translation>«{name}» no puede ser el nombre de un repositorio.</translation>
    </message>
    <message>
      <source>"{name}" is gated, and you have not been let in.</source>
      <translation>«{name}» es de acceso restringido y usted no tiene permiso.</translation>
    </message>
    <message>
      <source>"{name}" is neither a folder nor a name that the Hub could have.</source>
      <translation>«{name}» no es una carpeta ni un nombre posible en el Hub.</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and the Hub asks for a wait of {wait} (HTTP {status}). Fettle waits for at most {limit} in all.</source>
      <translation>«{name}» no está en la caché y el Hub pide esperar {wait} (HTTP {status}). Fettle espera como máximo {limit} en total.</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and the Hub does not answer: {reason}.</source>
      <translation>«{name}» no está en la caché y el Hub no responde: {reason}.</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and the Hub keeps answering that it gets too many requests.</source>
      <translation>«{name}» no está en la caché y el Hub sigue respondiendo que recibe demasiadas solicitudes.</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and the answer from {host} is not one that the Hub gives (HTTP {status}).</source>
      <translation>«{name}» no está en la caché y la respuesta de {host} no es propia del Hub (HTTP {status}).</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and {variable} forbids downloads.</source>
      <translation>«{name}» no está en la caché y {variable} prohíbe las descargas.</translation>
    </message>
    <message>
      <source>"{other}" and "{first}" cannot be told apart. {metric} is {own} against {base} on {rows} rows, which could be chance.</source>
      <translation>«{other}» y «{first}» no se distinguen. {metric} da {own} frente a {base} en {rows} filas, lo que puede ser azar.</translation>
    </message>
    <message>
      <source>"{other}" gains most over "{first}". {metric} is {own} against {base} on {rows} rows, which is more than chance.</source>
      <translation>«{other}» es la que más supera a «{first}». {metric} da {own} frente a {base} en {rows} filas, más de lo que explica el azar.</translation>
    </message>
    <message>
      <source>"{other}" is better than "{first}". {metric} is {own} against {base} on {rows} rows, which is more than chance.</source>
      <translation>«{other}» es mejor que «{first}». {metric} da {own} frente a {base} en {rows} filas, más de lo que explica el azar.</translation>
    </message>
    <message>
      <source>"{text}" does not describe some cards.</source>
      <translation>«{text}» no describe ninguna tarjeta.</translation>
    </message>
    <message>
      <source>"{text}" does not have the form KEY=VALUE.</source>
      <translation>«{text}» no tiene la forma CLAVE=VALOR.</translation>
    </message>
    <message>
      <source>"{text}" does not say what to search, or names an option a second time.</source>
      <translation>«{text}» no indica qué buscar, o nombra una opción por segunda vez.</translation>
    </message>
    <message>
      <source>"{text}" gives no values, or the sweep has more than {limit} runs.</source>
      <translation>«{text}» no da valores, o el barrido tiene más de {limit} ejecuciones.</translation>
    </message>
    <message>
      <source>"{value}" is read as {number}, but its mark could group thousands as well as start a fraction.</source>
      <translation>«{value}» se lee como {number}, pero su separador podría ser tanto de miles como decimal.</translation>
    </message>
    <message>
      <source>%1 % busy</source>
      <translation>%1 % en uso</translation>
    </message>
    <message>
      <source>%1 % computing, %2 % waiting</source>
      <translation>%1 % calculando, %2 % esperando</translation>
    </message>
    <message>
      <source>%1 % of %2 answers agree</source>
      <translation>Coincide el %1 % de %2 respuestas</translation>
    </message>
    <message>
      <source>%1 % of the tokens agree, in %2 rows</source>
      <translation>Coincide el %1 % de los tokens, en %2 filas</translation>
    </message>
    <message>
      <source>%1 % of the vectors agree, in %2 rows</source>
      <translation>Coincide el %1 % de los vectores, en %2 filas</translation>
    </message>
    <message>
      <source>%1 % sure</source>
      <translation>%1 % de confianza</translation>
    </message>
    <message>
      <source>%1 % waiting</source>
      <translation>%1 % en espera</translation>
    </message>
    <message>
      <source>%1 (%2 to %3)</source>
      <translation>%1 (de %2 a %3)</translation>
    </message>
    <message>
      <source>%1 (chosen)</source>
      <translation>%1 (elección)</translation>
    </message>
    <message>
      <source>%1 M</source>
      <translation>%1 M</translation>
    </message>
    <message>
      <source>%1 columns</source>
      <translation>%1 columnas</translation>
    </message>
    <message>
      <source>%1 from %2 up: precision %3, recall %4, F1 %5</source>
      <translation>%1 desde %2: precisión %3, sensibilidad %4, F1 %5</translation>
    </message>
    <message>
      <source>%1 labelled + %2 by the model, %3 to go</source>
      <translation>Etiquetados: %1 + %2 por el modelo; pendientes: %3</translation>
    </message>
    <message>
      <source>%1 labelled, %2 to go</source>
      <translation>Etiquetados: %1; pendientes: %2</translation>
    </message>
    <message>
      <source>%1 left</source>
      <translation>quedan %1</translation>
    </message>
    <message>
      <source>%1 more</source>
      <translation>%1 más</translation>
    </message>
    <message>
      <source>%1 ms a step · about %2</source>
      <translation>%1 ms por paso · aprox. %2</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 de %2</translation>
    </message>
    <message>
      <source>%1 of %2 free</source>
      <translation>%1 de %2 libres</translation>
    </message>
    <message>
      <source>%1 on %2 rows</source>
      <translation>%1 en %2 filas</translation>
    </message>
    <message>
      <source>%1 on %2 test rows.</source>
      <translation>%1 en %2 filas de prueba.</translation>
    </message>
    <message>
      <source>%1 on one row</source>
      <translation>%1 en una fila</translation>
    </message>
    <message>
      <source>%1 on the %2 validation rows that chose it.</source>
      <translation>%1 en las %2 filas de validación con las que se eligió.</translation>
    </message>
    <message>
      <source>%1 over %2</source>
      <translation>%1 sobre %2</translation>
    </message>
    <message>
      <source>%1 passages</source>
      <translation>%1 pasajes</translation>
    </message>
    <message>
      <source>%1 rows to train on, %2 to validate with</source>
      <translation>%1 filas para entrenar, %2 para validar</translation>
    </message>
    <message>
      <source>%1 steps in %2</source>
      <translation>%1 pasos en %2</translation>
    </message>
    <message>
      <source>%1 sure that the given label is wrong</source>
      <translation>%1 de certeza de que la etiqueta dada es errónea</translation>
    </message>
    <message>
      <source>%1 tokens</source>
      <translation>%1 tokens</translation>
    </message>
    <message>
      <source>%1 will go to %2, which anyone can read.</source>
      <translation>Se subirán %1 a %2, que cualquiera puede leer.</translation>
    </message>
    <message>
      <source>%1 will go to %2, which is private.</source>
      <translation>Se subirán %1 a %2, que es privado.</translation>
    </message>
    <message>
      <source>%1, kept from step %2</source>
      <translation>%1, paso %2</translation>
    </message>
    <message>
      <source>%1, line %2</source>
      <translation>%1, línea %2</translation>
    </message>
    <message>
      <source>%1, with a 95 % interval from %2 to %3: %4</source>
      <translation>%1, con un intervalo del 95 % de %2 a %3: %4</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Editar</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Archivo</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <source>&amp;Set-up</source>
      <translation>&amp;Preparación</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <source>, %1 to test on</source>
      <translation>, %1 para probar</translation>
    </message>
    <message>
      <source>--role chooses an embedding model's prompt, and this model's task is "{task}".</source>
      <translation>--role elige el prompt de un modelo de embeddings, y la tarea de este modelo es «{task}».</translation>
    </message>
    <message>
      <source>/dev/shm has only {size}, and GPUs may need more to talk to each other.</source>
      <translation>/dev/shm solo tiene {size} y las GPU pueden necesitar más para comunicarse.</translation>
    </message>
    <message>
      <source>100 languages</source>
      <translation>100 idiomas</translation>
    </message>
    <message>
      <source>4 bits (nf4)</source>
      <translation>4 bits (nf4)</translation>
    </message>
    <message>
      <source>50 languages</source>
      <translation>50 idiomas</translation>
    </message>
    <message>
      <source>8 languages</source>
      <translation>8 idiomas</translation>
    </message>
    <message>
      <source>95 % interval</source>
      <translation>Intervalo 95 %</translation>
    </message>
    <message>
      <source>95 % interval: %1 – %2</source>
      <translation>Intervalo del 95 %: %1 – %2</translation>
    </message>
    <message>
      <source>A Jinja file that replaces the model's own chat template, and is saved with the trained model.</source>
      <translation>Un archivo Jinja que sustituye la plantilla de chat del modelo y se guarda con el modelo entrenado.</translation>
    </message>
    <message>
      <source>A clone has the same settings, and gives the results again.</source>
      <translation>Un clon tiene los mismos ajustes y vuelve a dar los resultados.</translation>
    </message>
    <message>
      <source>A column of dates, or of numbers that grow with time. The latest rows are held out.</source>
      <translation>Una columna de fechas, o de números que crecen con el tiempo. Se reservan las filas más recientes.</translation>
    </message>
    <message>
      <source>A column such as a customer or a document. Rows with the same value in it are held out together, so that no group is both trained and validated on.</source>
      <translation>Una columna como el cliente o el documento. Las filas con el mismo valor se reservan juntas, para que ningún grupo sirva a la vez para entrenar y validar.</translation>
    </message>
    <message>
      <source>A curve of the estimates grows here as you label.</source>
      <translation>Aquí crece una curva de las estimaciones a medida que etiqueta.</translation>
    </message>
    <message>
      <source>A customer's message → a reply in your style</source>
      <translation>El mensaje de un cliente → una respuesta con su estilo</translation>
    </message>
    <message>
      <source>A decoder, such as SmolLM2, learns to continue your texts. An encoder, such as BERT, learns to fill in words.</source>
      <translation>Un decodificador, como SmolLM2, aprende a continuar sus textos. Un codificador, como BERT, aprende a completar palabras.</translation>
    </message>
    <message>
      <source>A fast kernel failed its check on {device}, so slower stock ones are used: {detail}</source>
      <translation>Un kernel rápido no superó su prueba en {device}, así que se usan los estándar, más lentos: {detail}</translation>
    </message>
    <message>
      <source>A few labels or none, and a pile of texts</source>
      <translation>Pocas etiquetas o ninguna, y muchos textos</translation>
    </message>
    <message>
      <source>A file of label edits that the split is drawn after. It is set for you where a run of format 1 is resumed or cloned, so that its split stays.</source>
      <translation>Un archivo de cambios de etiquetas que se aplican antes de la partición. Se define solo al reanudar o clonar una ejecución de formato 1, para conservar su partición.</translation>
    </message>
    <message>
      <source>A file of texts without labels, among which Fettle suggests what to label next. When absent, those are the training file's own unlabelled rows.</source>
      <translation>Un archivo de textos sin etiqueta, entre los que Fettle sugiere qué etiquetar a continuación. Si no se indica, son las filas sin etiqueta del archivo de entrenamiento.</translation>
    </message>
    <message>
      <source>A file or an answer does not hold what Fettle expects: {detail}</source>
      <translation>Un archivo o una respuesta no contiene lo que Fettle espera: {detail}</translation>
    </message>
    <message>
      <source>A file that names numbered labels: one name per line, a JSON list, or numbers with their names.</source>
      <translation>Un archivo que da nombre a etiquetas numeradas: un nombre por línea, una lista JSON o números con sus nombres.</translation>
    </message>
    <message>
      <source>A file with the same columns, or the fraction of the training file to hold out (seeded and stratified), or 0 for none.</source>
      <translation>Un archivo con las mismas columnas, la fracción del archivo de entrenamiento que se reserva (con semilla y estratificada) o 0 para no validar.</translation>
    </message>
    <message>
      <source>A file with the same columns, which the kept model scores once when training completes. It never chooses anything.</source>
      <translation>Un archivo con las mismas columnas, con el que se evalúa una vez el modelo conservado al acabar el entrenamiento. Nunca influye en ninguna elección.</translation>
    </message>
    <message>
      <source>A folder that trains this set-up on a cluster, with the data and the label edits in it. To convert a trained model, open its run's Use tab.</source>
      <translation>Una carpeta que entrena esta preparación en un clúster, con los datos y los cambios de etiquetas. Para convertir un modelo entrenado, abra la pestaña Usar de su ejecución.</translation>
    </message>
    <message>
      <source>A gradient with a larger norm is scaled down to it; 0 turns clipping off.</source>
      <translation>Un gradiente de norma mayor se reduce a este valor; 0 desactiva el recorte.</translation>
    </message>
    <message>
      <source>A job that is cancelled leaves no result. Training runs go on either way.</source>
      <translation>Un trabajo cancelado no deja resultado. Los entrenamientos continúan en cualquier caso.</translation>
    </message>
    <message>
      <source>A larger decoder is saved in several files of at most this size, with an index. No tensor is split.</source>
      <translation>Un decodificador mayor se guarda en varios archivos de este tamaño como máximo, con un índice. Ningún tensor se divide.</translation>
    </message>
    <message>
      <source>A learning rate of {rate} is far from what works for such a model.</source>
      <translation>Una tasa de aprendizaje de {rate} está lejos de lo que funciona en un modelo así.</translation>
    </message>
    <message>
      <source>A length of {max_length} leaves no room beside the {special} special tokens.</source>
      <translation>Una longitud de {max_length} no deja sitio junto a los {special} tokens especiales.</translation>
    </message>
    <message>
      <source>A linear model on the counts of words</source>
      <translation>Un modelo lineal sobre recuentos de palabras</translation>
    </message>
    <message>
      <source>A login node has no cards, so this plan assumes {cards}. The job plans again for those that it gets.</source>
      <translation>Un nodo de acceso no tiene tarjetas, así que este plan supone {cards}. El trabajo vuelve a planear para las que reciba.</translation>
    </message>
    <message>
      <source>A model tags whole words. Resize those spans in the inspector, or check data.offsets.</source>
      <translation>Un modelo marca palabras enteras. Ajuste esos fragmentos en el inspector o compruebe data.offsets.</translation>
    </message>
    <message>
      <source>A name on the Hugging Face Hub, or a folder. A classifier head in it is kept, with its label order, when the data has the same labels.</source>
      <translation>Un nombre del Hub de Hugging Face o una carpeta. Si incluye una cabeza de clasificación, se conserva con su orden de etiquetas cuando los datos tienen las mismas.</translation>
    </message>
    <message>
      <source>A new, empty column</source>
      <translation>Una columna nueva y vacía</translation>
    </message>
    <message>
      <source>A prompt has {tokens} tokens, and the model reads at most {limit}, its answer included.</source>
      <translation>Un prompt tiene {tokens} tokens y el modelo lee como máximo {limit}, incluida su respuesta.</translation>
    </message>
    <message>
      <source>A prompt is empty, so the model has nothing to go on from.</source>
      <translation>Un prompt está vacío, así que el modelo no tiene nada que continuar.</translation>
    </message>
    <message>
      <source>A proxy, a firewall or a sign-in page is probably in the way. Check HTTPS_PROXY and HF_ENDPOINT, or ask for access to {host}.</source>
      <translation>Probablemente se interpone un proxy, un cortafuegos o una página de inicio de sesión. Compruebe HTTPS_PROXY y HF_ENDPOINT, o pida acceso a {host}.</translation>
    </message>
    <message>
      <source>A question and some articles → the best first</source>
      <translation>Una pregunta y varios artículos → el mejor primero</translation>
    </message>
    <message>
      <source>A question → the article that answers it</source>
      <translation>Una pregunta → el artículo que la responde</translation>
    </message>
    <message>
      <source>A range such as 1e-5..1e-3, a list such as 16, 32, or one value to keep.</source>
      <translation>Un rango como 1e-5..1e-3, una lista como 16, 32 o un único valor fijo.</translation>
    </message>
    <message>
      <source>A rejection does not say which label is right. Annotate them with a choice of labels to have them trained on.</source>
      <translation>Un rechazo no indica qué etiqueta es la correcta. Anote esas filas eligiendo entre varias etiquetas para entrenar con ellas.</translation>
    </message>
    <message>
      <source>A remembered set-up could not be used. {reason}</source>
      <translation>No se pudo usar una preparación recordada. {reason}</translation>
    </message>
    <message>
      <source>A report cannot be written to {path}.</source>
      <translation>No se puede escribir un informe en {path}.</translation>
    </message>
    <message>
      <source>A right passage comes first for %1 of %2 queries, and within ten for %3</source>
      <translation>Un pasaje correcto sale primero en %1 de %2 consultas, y entre los diez primeros en %3</translation>
    </message>
    <message>
      <source>A run has them once it has been evaluated and has ended.</source>
      <translation>Una ejecución los tiene cuando se ha evaluado y ha terminado.</translation>
    </message>
    <message>
      <source>A run that is not connected is not stopped by this, and may go on there.</source>
      <translation>Esto no detiene una ejecución sin conexión, que puede continuar allí.</translation>
    </message>
    <message>
      <source>A search judges its trials on validation rows, and there are none.</source>
      <translation>Una búsqueda juzga sus ensayos con filas de validación, y no hay ninguna.</translation>
    </message>
    <message>
      <source>A spreadsheet takes a text that starts with = or - for a formula. Mend those cells and save it again.</source>
      <translation>Una hoja de cálculo toma por fórmula el texto que empieza por = o -. Corrija esas celdas y vuelva a guardar.</translation>
    </message>
    <message>
      <source>A strong all-rounder</source>
      <translation>Bueno para todo</translation>
    </message>
    <message>
      <source>A table with a text and its label, or a dialogue, on each row. Fettle only ever reads it.</source>
      <translation>Una tabla con un texto y su etiqueta, o un diálogo, en cada fila. Fettle solo la lee.</translation>
    </message>
    <message>
      <source>A template should only lay out the turns. Give another as model.chat_template, or shorten a dialogue of many megabytes.</source>
      <translation>Una plantilla solo debería disponer los turnos. Indique otra en model.chat_template, o acorte los diálogos de muchos megabytes.</translation>
    </message>
    <message>
      <source>A threshold is given for "{label}", which is not a label of the model.</source>
      <translation>Se indica un umbral para «{label}», que no es una etiqueta del modelo.</translation>
    </message>
    <message>
      <source>A weight is given for "{label}", which is not a label of the data.</source>
      <translation>Se da un peso a «{label}», que no es una etiqueta de los datos.</translation>
    </message>
    <message>
      <source>A word can be part of only one entity. Choose which in the inspector.</source>
      <translation>Una palabra solo puede formar parte de una entidad. Elija de cuál en el inspector.</translation>
    </message>
    <message>
      <source>A word processor or a web page put them there. DeepSpeed itself would refuse the file.</source>
      <translation>Las puso un procesador de textos o una página web. El propio DeepSpeed rechazaría el archivo.</translation>
    </message>
    <message>
      <source>A worker may need about {needed}, and its device has {free} to give.</source>
      <translation>Un proceso puede necesitar unos {needed} y su dispositivo ofrece {free}.</translation>
    </message>
    <message>
      <source>A worker needs about {needed}, and its device has {free} to give.</source>
      <translation>Un proceso necesita unos {needed} y su dispositivo ofrece {free}.</translation>
    </message>
    <message>
      <source>About %1 of the %2 that a device can give, with sharding %3 in %4.</source>
      <translation>Unos %1 de los %2 que ofrece un dispositivo, con reparto %3 en %4.</translation>
    </message>
    <message>
      <source>About Fettle</source>
      <translation>Acerca de Fettle</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <source>Accept %1</source>
      <translation>Aceptar %1</translation>
    </message>
    <message>
      <source>Accept its terms on its Hub page, and set HF_TOKEN to your access token.</source>
      <translation>Acepte sus condiciones en su página del Hub y ponga su token de acceso en HF_TOKEN.</translation>
    </message>
    <message>
      <source>Accepted rows are marked as model-labelled. They are trained on, and never validated on.</source>
      <translation>Las filas aceptadas constan como etiquetadas por el modelo. Se usan para entrenar, nunca para validar.</translation>
    </message>
    <message>
      <source>Account</source>
      <translation>Cuenta</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Exactitud</translation>
    </message>
    <message>
      <source>Accuracy first; needs a GPU</source>
      <translation>Muy exacto; requiere GPU</translation>
    </message>
    <message>
      <source>Accuracy, %</source>
      <translation>Exactitud, %</translation>
    </message>
    <message>
      <source>Actions and options</source>
      <translation>Acciones y opciones</translation>
    </message>
    <message>
      <source>Activations</source>
      <translation>Activaciones</translation>
    </message>
    <message>
      <source>AdamW's decay. Biases and norms get none.</source>
      <translation>El decaimiento de AdamW. No se aplica a sesgos ni normalizaciones.</translation>
    </message>
    <message>
      <source>Adapt a language model to your texts</source>
      <translation>Adaptar un modelo de lenguaje a sus textos</translation>
    </message>
    <message>
      <source>Adapters are scaled by alpha over rank. Automatic: twice the rank.</source>
      <translation>Los adaptadores se escalan por alfa entre rango. Automático: el doble del rango.</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Add "model_type" to config.json, with the one of these that the model is: {supported}.</source>
      <translation>Añada «model_type» a config.json, con el valor que corresponda al modelo: {supported}.</translation>
    </message>
    <message>
      <source>Add a mask</source>
      <translation>Añadir máscara</translation>
    </message>
    <message>
      <source>Add an SSH host</source>
      <translation>Añadir un host SSH</translation>
    </message>
    <message>
      <source>Add classes, with commas between</source>
      <translation>Añada clases, separadas por comas</translation>
    </message>
    <message>
      <source>Add it to the file of data.label_names.</source>
      <translation>Añádala al archivo de data.label_names.</translation>
    </message>
    <message>
      <source>Add labelled rows to it, or remove data.test.</source>
      <translation>Añádale filas etiquetadas o quite data.test.</translation>
    </message>
    <message>
      <source>Add more distinct queries and passages. If the passages are classes, train a classifier.</source>
      <translation>Añada más consultas y pasajes distintos. Si los pasajes son clases, entrene un clasificador.</translation>
    </message>
    <message>
      <source>Add more of them, or merge them into another type in the inspector.</source>
      <translation>Añada más o únalas con otro tipo en el inspector.</translation>
    </message>
    <message>
      <source>Add one of them to its name, after a slash.</source>
      <translation>Añada una de ellas al nombre, tras una barra.</translation>
    </message>
    <message>
      <source>Add rows, give a validation file, or set data.validation to 0.</source>
      <translation>Añada filas, indique un archivo de validación o fije data.validation en 0.</translation>
    </message>
    <message>
      <source>Add rows, or merge them with other classes. A lone row is trained on and never validated.</source>
      <translation>Añada filas o únalas con otras clases. Una fila única se usa para entrenar y nunca para validar.</translation>
    </message>
    <message>
      <source>Add rows, or merge them with other labels.</source>
      <translation>Añada filas o únalas con otras etiquetas.</translation>
    </message>
    <message>
      <source>Add texts to the pool.</source>
      <translation>Añada textos al pool.</translation>
    </message>
    <message>
      <source>Add the answer, or remove that turn. The answers before it are trained on.</source>
      <translation>Añada la respuesta o quite ese turno. Las respuestas anteriores sí se usan para entrenar.</translation>
    </message>
    <message>
      <source>Add those documents, or remove those judgements.</source>
      <translation>Añada esos documentos o quite esos juicios de relevancia.</translation>
    </message>
    <message>
      <source>Add those queries, or check that the files belong together.</source>
      <translation>Añada esas consultas o compruebe que los archivos se corresponden.</translation>
    </message>
    <message>
      <source>Add to the queue</source>
      <translation>Añadir a la cola</translation>
    </message>
    <message>
      <source>Add unlabelled texts…</source>
      <translation>Añadir textos sin etiqueta…</translation>
    </message>
    <message>
      <source>Add wrong passages, or let training.hard_negatives mine some.</source>
      <translation>Añada pasajes incorrectos o deje que training.hard_negatives extraiga algunos.</translation>
    </message>
    <message>
      <source>After reranking</source>
      <translation>Tras reordenar</translation>
    </message>
    <message>
      <source>After step %1</source>
      <translation>Tras el paso %1</translation>
    </message>
    <message>
      <source>After tuning</source>
      <translation>Tras el ajuste</translation>
    </message>
    <message>
      <source>Against the default: %1 %2 (%3 to %4), allowing for the luck of many trials.</source>
      <translation>Frente a lo predeterminado: %1 %2 (de %3 a %4), teniendo en cuenta la suerte de hacer muchos ensayos.</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Todas</translation>
    </message>
    <message>
      <source>All %1 other columns</source>
      <translation>Las otras %1 columnas</translation>
    </message>
    <message>
      <source>All %1 rows of the scored file: %2</source>
      <translation>Las %1 filas del archivo evaluado: %2</translation>
    </message>
    <message>
      <source>All %1 test rows: %2</source>
      <translation>Las %1 filas de prueba: %2</translation>
    </message>
    <message>
      <source>All %1 validation rows: %2</source>
      <translation>Las %1 filas de validación: %2</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <source>All groups</source>
      <translation>Todos los grupos</translation>
    </message>
    <message>
      <source>All runs</source>
      <translation>Ejecuciones</translation>
    </message>
    <message>
      <source>Allow more minutes, or try on a sample with data.max_rows.</source>
      <translation>Conceda más minutos o pruebe con una muestra mediante data.max_rows.</translation>
    </message>
    <message>
      <source>Always answering "%1"</source>
      <translation>Responder siempre «%1»</translation>
    </message>
    <message>
      <source>An answer's reward is positive if tuning has made it likelier. The margin is the chosen answer's reward less the rejected one's.</source>
      <translation>La recompensa de una respuesta es positiva si el ajuste la ha hecho más probable. El margen es la recompensa de la respuesta elegida menos la de la rechazada.</translation>
    </message>
    <message>
      <source>An audit finds the labels that are probably wrong.</source>
      <translation>Una revisión encuentra las etiquetas que probablemente son erróneas.</translation>
    </message>
    <message>
      <source>An audit predicts each row from the others, and ranks the labels that are probably wrong. The quick one reads each text once. The thorough one trains five times.</source>
      <translation>Una revisión predice cada fila a partir de las demás y ordena las etiquetas probablemente erróneas. La rápida lee cada texto una vez. La revisión a fondo entrena cinco veces.</translation>
    </message>
    <message>
      <source>An embedding model has no head, so with all {layers} layers frozen it learns nothing.</source>
      <translation>Un modelo de embeddings no tiene cabeza, así que con sus {layers} capas congeladas no aprende nada.</translation>
    </message>
    <message>
      <source>An empty cell in {columns} is taken to mean that the row does not have that label.</source>
      <translation>Una celda vacía en {columns} se interpreta como que la fila no tiene esa etiqueta.</translation>
    </message>
    <message>
      <source>An estimate from the cards' specifications, without starting, evaluating and saving. The shaded end is spent waiting for other GPUs. Click a line to use its GPUs.</source>
      <translation>Estimación según las especificaciones de las tarjetas, sin inicio, evaluación ni guardado. El tramo sombreado es la espera a otras GPU. Pulse una línea para usar sus GPU.</translation>
    </message>
    <message>
      <source>An id is a text or a whole number that no unfinished answer has. The other options are numbers.</source>
      <translation>Un id es un texto o un número entero que no tenga ninguna respuesta sin terminar. Las demás opciones son números.</translation>
    </message>
    <message>
      <source>Annotate some rows and export again. To have a model label these rows, use "fettle predict".</source>
      <translation>Anote algunas filas y vuelva a exportar. Para que un modelo etiquete estas filas, use «fettle predict».</translation>
    </message>
    <message>
      <source>Annotate them and export again to have them trained on.</source>
      <translation>Anótelas y vuelva a exportar para entrenar con ellas.</translation>
    </message>
    <message>
      <source>Annotators are evenly split on {count} {count|text, which is|texts, which are} left out, first on line {line}.</source>
      <translation>Los anotadores empatan en {count} {count|texto, que se omite|textos, que se omiten}, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>Annotators disagree on {count} {count|text|texts}, first on line {line}. The commonest answer, or the middle rating, was taken.</source>
      <translation>Los anotadores discrepan en {count} {count|texto|textos}, por primera vez en la línea {line}. Se tomó la respuesta más frecuente o la valoración central.</translation>
    </message>
    <message>
      <source>Another class</source>
      <translation>Otra clase</translation>
    </message>
    <message>
      <source>Another conversion is writing to {path}.</source>
      <translation>Otra conversión está escribiendo en {path}.</translation>
    </message>
    <message>
      <source>Another file…</source>
      <translation>Otro archivo…</translation>
    </message>
    <message>
      <source>Another passage</source>
      <translation>Otro pasaje</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Respuesta</translation>
    </message>
    <message>
      <source>Answer a file…</source>
      <translation>Responder archivo…</translation>
    </message>
    <message>
      <source>Answer a test file…</source>
      <translation>Responder archivo de prueba…</translation>
    </message>
    <message>
      <source>Answer all %1 rows</source>
      <translation>Responder las %1 filas</translation>
    </message>
    <message>
      <source>Answer only when at least this share is right</source>
      <translation>Responder solo con al menos esta tasa de acierto</translation>
    </message>
    <message>
      <source>Answer {file}</source>
      <translation>Responder {file}</translation>
    </message>
    <message>
      <source>Answer, with the differences marked</source>
      <translation>Respuesta, con las diferencias marcadas</translation>
    </message>
    <message>
      <source>Answering rows…</source>
      <translation>Respondiendo filas…</translation>
    </message>
    <message>
      <source>Answers to such prompts may differ. If they have accents, normalize your texts to NFC.</source>
      <translation>Las respuestas a esos prompts pueden diferir. Si llevan acentos, normalice sus textos a NFC.</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>Cualquiera</translation>
    </message>
    <message>
      <source>Apache Arrow, which reads Parquet, could not be loaded: {detail}.</source>
      <translation>No se pudo cargar Apache Arrow, que lee Parquet: {detail}.</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <source>Apply the temperature to the model's scores</source>
      <translation>Aplicar la temperatura a las puntuaciones</translation>
    </message>
    <message>
      <source>Apply them in your own code. They are in config.json, under "fettle".</source>
      <translation>Aplíquelos en su propio código. Están en config.json, bajo «fettle».</translation>
    </message>
    <message>
      <source>As a config file</source>
      <translation>Como archivo de configuración</translation>
    </message>
    <message>
      <source>As chosen here</source>
      <translation>Según lo elegido</translation>
    </message>
    <message>
      <source>As many as fit</source>
      <translation>Los que quepan</translation>
    </message>
    <message>
      <source>As the model sees it</source>
      <translation>Como lo ve el modelo</translation>
    </message>
    <message>
      <source>As trained</source>
      <translation>Sin calibrar</translation>
    </message>
    <message>
      <source>As {format}, the model does not answer as it does in Fettle: {detail}.</source>
      <translation>Como {format}, el modelo no responde igual que en Fettle: {detail}.</translation>
    </message>
    <message>
      <source>Ask for a lower share, validate on more rows, or train a better model.</source>
      <translation>Pida una tasa menor, valide con más filas o entrene un modelo mejor.</translation>
    </message>
    <message>
      <source>Ask the host's administrator whether its key has changed. If so, remove the old one with "ssh-keygen -R", and run "fettle connect {host}" in a terminal.</source>
      <translation>Pregunte al administrador del host si su clave ha cambiado. Si es así, quite la antigua con «ssh-keygen -R» y ejecute «fettle connect {host}» en un terminal.</translation>
    </message>
    <message>
      <source>Assistant</source>
      <translation>Asistente</translation>
    </message>
    <message>
      <source>Assistant, not trained on</source>
      <translation>Asistente, no se entrena</translation>
    </message>
    <message>
      <source>At 0 each token is the likeliest. Higher values give more varied answers.</source>
      <translation>Con 0, cada token es el más probable. Los valores más altos dan respuestas más variadas.</translation>
    </message>
    <message>
      <source>At step {step} the model finds no entity in any validation row.</source>
      <translation>En el paso {step}, el modelo no encuentra entidades en ninguna fila de validación.</translation>
    </message>
    <message>
      <source>At step {step} the model gives every validation row the same class.</source>
      <translation>En el paso {step}, el modelo da la misma clase a todas las filas de validación.</translation>
    </message>
    <message>
      <source>At step {step} the model gives no validation row any label.</source>
      <translation>En el paso {step}, el modelo no asigna ninguna etiqueta a ninguna fila de validación.</translation>
    </message>
    <message>
      <source>At the first evaluation</source>
      <translation>En la primera evaluación</translation>
    </message>
    <message>
      <source>Attention</source>
      <translation>Atención</translation>
    </message>
    <message>
      <source>Audit a sample with data.max_rows, or use the thorough audit.</source>
      <translation>Revise una muestra con data.max_rows o use la revisión a fondo.</translation>
    </message>
    <message>
      <source>Auto: %1</source>
      <translation>Auto: %1</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>BM25 on the same passages</source>
      <translation>BM25 con los mismos pasajes</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <source>Back to the previous set-up</source>
      <translation>Volver a la preparación anterior</translation>
    </message>
    <message>
      <source>Backslash</source>
      <translation>Barra inversa</translation>
    </message>
    <message>
      <source>Balanced</source>
      <translation>Equilibrados</translation>
    </message>
    <message>
      <source>Base model too</source>
      <translation>También el base</translation>
    </message>
    <message>
      <source>Batch size</source>
      <translation>Tamaño de lote</translation>
    </message>
    <message>
      <source>Before training</source>
      <translation>Antes de entrenar</translation>
    </message>
    <message>
      <source>Before tuning</source>
      <translation>Antes del ajuste</translation>
    </message>
    <message>
      <source>Before: %1</source>
      <translation>Antes: %1</translation>
    </message>
    <message>
      <source>Best by</source>
      <translation>Mejor según</translation>
    </message>
    <message>
      <source>Better and worse answers</source>
      <translation>Respuestas mejores y peores</translation>
    </message>
    <message>
      <source>Better and worse replies → replies like the better</source>
      <translation>Respuestas mejores y peores → más como las mejores</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>Examinar…</translation>
    </message>
    <message>
      <source>Buffers</source>
      <translation>Búferes</translation>
    </message>
    <message>
      <source>Build the same commit on the host with "./run build", and name that program with "fettle hosts add {host} --program PATH".</source>
      <translation>Compile el mismo commit en el host con «./run build» e indique ese programa con «fettle hosts add {host} --program PATH».</translation>
    </message>
    <message>
      <source>By step {step} the training loss has climbed from {from} to {to}.</source>
      <translation>Hasta el paso {step}, la pérdida de entrenamiento ha subido de {from} a {to}.</translation>
    </message>
    <message>
      <source>CSV, Excel, JSON, Parquet or CoNLL; or a DeepSpeed or Accelerate config to import.</source>
      <translation>CSV, Excel, JSON, Parquet o CoNLL; o una configuración de DeepSpeed o Accelerate para importar.</translation>
    </message>
    <message>
      <source>CUDA graphs</source>
      <translation>Grafos CUDA</translation>
    </message>
    <message>
      <source>CUDA graphs are not used, because an embedding model's loss needs all of a step's passes at once.</source>
      <translation>No se usan grafos CUDA, porque la pérdida de un modelo de embeddings necesita a la vez todas las pasadas de un paso.</translation>
    </message>
    <message>
      <source>CUDA graphs cannot be used with the sharding {sharding}, so the run goes without them.</source>
      <translation>Los grafos CUDA no se pueden usar con el reparto {sharding}, así que la ejecución prescinde de ellos.</translation>
    </message>
    <message>
      <source>CUDA graphs cannot follow masks that change with each step, so the run goes without them.</source>
      <translation>Los grafos CUDA no admiten máscaras que cambian en cada paso, así que la ejecución prescinde de ellos.</translation>
    </message>
    <message>
      <source>CUDA graphs failed on {device}, so kernels are launched one by one, which is slower: {detail}</source>
      <translation>Los grafos CUDA fallaron en {device}, así que los kernels se lanzan uno a uno, lo que es más lento: {detail}</translation>
    </message>
    <message>
      <source>CUDA graphs serve only encoders, so the run goes without them.</source>
      <translation>Los grafos CUDA solo sirven para codificadores, así que la ejecución prescinde de ellos.</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>Calibración</translation>
    </message>
    <message>
      <source>Calibration error: %1</source>
      <translation>Error de calibración: %1</translation>
    </message>
    <message>
      <source>Calibration error: %1 as trained, and %2 with a temperature of %3</source>
      <translation>Error de calibración: %1 sin calibrar y %2 con una temperatura de %3</translation>
    </message>
    <message>
      <source>Call the roles system, user, assistant and tool. Or turn on data.skip_ragged to leave those rows out.</source>
      <translation>Llame a los roles system, user, assistant y tool. O active data.skip_ragged para omitir esas filas.</translation>
    </message>
    <message>
      <source>Call the server as localhost, from a program or from its own page. Behind a proxy, give it a token.</source>
      <translation>Llame al servidor como localhost, desde un programa o desde su propia página. Tras un proxy, asígnele un token.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cancel them and close</source>
      <translation>Cancelarlos y cerrar</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>Cancelado</translation>
    </message>
    <message>
      <source>Cancelled. Any rows that were done are in %1</source>
      <translation>Cancelado. Las filas ya terminadas están en %1</translation>
    </message>
    <message>
      <source>Cells as they stand</source>
      <translation>Celdas tal cual</translation>
    </message>
    <message>
      <source>Chance</source>
      <translation>Azar</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Cambiar</translation>
    </message>
    <message>
      <source>Change it, or leave it out.</source>
      <translation>Cámbielo u omítalo.</translation>
    </message>
    <message>
      <source>Change the request, and send it again.</source>
      <translation>Cambie la petición y vuelva a enviarla.</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <source>Chat in many languages</source>
      <translation>Chat en muchos idiomas</translation>
    </message>
    <message>
      <source>Chat template</source>
      <translation>Plantilla de chat</translation>
    </message>
    <message>
      <source>Chat, even on a CPU</source>
      <translation>Chat, incluso en CPU</translation>
    </message>
    <message>
      <source>Chat; needs a GPU</source>
      <translation>Chat; requiere GPU</translation>
    </message>
    <message>
      <source>Chat; needs a Hub token</source>
      <translation>Chat; requiere token del Hub</translation>
    </message>
    <message>
      <source>Check data.label, or add rows of another class.</source>
      <translation>Compruebe data.label o añada filas de otra clase.</translation>
    </message>
    <message>
      <source>Check data.label, or mark some entities in the inspector.</source>
      <translation>Compruebe data.label o marque algunas entidades en el inspector.</translation>
    </message>
    <message>
      <source>Check data.label: this looks like a column of texts or ids.</source>
      <translation>Compruebe data.label: parece una columna de textos o identificadores.</translation>
    </message>
    <message>
      <source>Check data.label: this looks like a column of words or ids.</source>
      <translation>Compruebe data.label: parece una columna de palabras o identificadores.</translation>
    </message>
    <message>
      <source>Check data.text and data.label.</source>
      <translation>Compruebe data.text y data.label.</translation>
    </message>
    <message>
      <source>Check data.text and data.offsets, or mark those entities again in the inspector.</source>
      <translation>Compruebe data.text y data.offsets, o vuelva a marcar esas entidades en el inspector.</translation>
    </message>
    <message>
      <source>Check data.text, or choose a model for the language of the texts.</source>
      <translation>Compruebe data.text o elija un modelo para el idioma de los textos.</translation>
    </message>
    <message>
      <source>Check data.text, or remove those rows.</source>
      <translation>Compruebe data.text o quite esas filas.</translation>
    </message>
    <message>
      <source>Check that all machines run the same Fettle. If they do, please report it with {log}.</source>
      <translation>Compruebe que todas las máquinas usan el mismo Fettle. Si es así, notifíquelo con {log}.</translation>
    </message>
    <message>
      <source>Check that data.label is the right column, add rows, or set data.validation to 0.</source>
      <translation>Compruebe que data.label es la columna correcta, añada filas o fije data.validation en 0.</translation>
    </message>
    <message>
      <source>Check that data.label names the two right columns.</source>
      <translation>Compruebe que data.label indica las dos columnas correctas.</translation>
    </message>
    <message>
      <source>Check that its login scripts leave nothing running that prints, and that you trust the host.</source>
      <translation>Compruebe que sus scripts de inicio de sesión no dejan en marcha nada que escriba en la salida, y que el host es de confianza.</translation>
    </message>
    <message>
      <source>Check that nvidia-smi works. After a driver update or a suspend, restart the machine; in a container, pass the GPUs in.</source>
      <translation>Compruebe que nvidia-smi funciona. Tras actualizar el controlador o suspender, reinicie la máquina; en un contenedor, dele acceso a las GPU.</translation>
    </message>
    <message>
      <source>Check that the disk has room. Then run "fettle resume" on that folder.</source>
      <translation>Compruebe que hay espacio en el disco. Luego ejecute «fettle resume» con esa carpeta.</translation>
    </message>
    <message>
      <source>Check that the host has memory to spare. A cluster's login node may end any large process.</source>
      <translation>Compruebe que al host le sobra memoria. El nodo de acceso de un clúster puede terminar cualquier proceso grande.</translation>
    </message>
    <message>
      <source>Check that the path exists, that you may change it, and that the disk has room.</source>
      <translation>Compruebe que la ruta existe, que puede modificarla y que hay espacio en el disco.</translation>
    </message>
    <message>
      <source>Check that the token in HF_TOKEN, or from "hf auth login", is valid and may read it.</source>
      <translation>Compruebe que el token de HF_TOKEN, o el de «hf auth login», es válido y tiene permiso para leerlo.</translation>
    </message>
    <message>
      <source>Check that the token is valid, that it may write to that owner's repositories, and that the account has room.</source>
      <translation>Compruebe que el token es válido, que puede escribir en los repositorios de ese propietario y que la cuenta tiene espacio.</translation>
    </message>
    <message>
      <source>Check that the weights belong to this config.json.</source>
      <translation>Compruebe que los pesos corresponden a este config.json.</translation>
    </message>
    <message>
      <source>Check that the weights belong to this config.json. Only a new head ever starts from random numbers.</source>
      <translation>Compruebe que los pesos corresponden a este config.json. Solo una cabeza nueva parte de números aleatorios.</translation>
    </message>
    <message>
      <source>Check that this is a table, and set data.separator.</source>
      <translation>Compruebe que es una tabla y defina data.separator.</translation>
    </message>
    <message>
      <source>Check that this is the right column, or choose a finer one.</source>
      <translation>Compruebe que es la columna correcta o elija una más detallada.</translation>
    </message>
    <message>
      <source>Check that this is the right file, or split it.</source>
      <translation>Compruebe que es el archivo correcto o divídalo.</translation>
    </message>
    <message>
      <source>Check that this is the right file.</source>
      <translation>Compruebe que es el archivo correcto.</translation>
    </message>
    <message>
      <source>Check that this is the tokenizer that the model was trained with.</source>
      <translation>Compruebe que es el tokenizador con el que se entrenó el modelo.</translation>
    </message>
    <message>
      <source>Check the card's cooling and power cables.</source>
      <translation>Revise la refrigeración y los cables de alimentación de la tarjeta.</translation>
    </message>
    <message>
      <source>Check the columns, or that the judgements name the ids of this corpus.</source>
      <translation>Compruebe las columnas, o que los juicios de relevancia usan los identificadores de este corpus.</translation>
    </message>
    <message>
      <source>Check the disk. "fettle resume" goes on from the last checkpoint that is whole.</source>
      <translation>Revise el disco. «fettle resume» continúa desde el último punto de control intacto.</translation>
    </message>
    <message>
      <source>Check the imported values.</source>
      <translation>Compruebe los valores importados.</translation>
    </message>
    <message>
      <source>Check the name, the network and any VPN. "ssh {host}" must work in a terminal.</source>
      <translation>Compruebe el nombre, la red y la VPN, si la hay. «ssh {host}» debe funcionar en un terminal.</translation>
    </message>
    <message>
      <source>Check the network, HTTPS_PROXY and HF_ENDPOINT, then try again. Large files that have arrived whole are not sent twice.</source>
      <translation>Compruebe la red, HTTPS_PROXY y HF_ENDPOINT, y vuelva a intentarlo. Los archivos grandes que llegaron enteros no se reenvían.</translation>
    </message>
    <message>
      <source>Check the network, HTTPS_PROXY and HF_ENDPOINT, then try again: a download goes on where it stopped.</source>
      <translation>Compruebe la red, HTTPS_PROXY y HF_ENDPOINT y reinténtelo: la descarga sigue donde se quedó.</translation>
    </message>
    <message>
      <source>Check the path. In a config, a relative path starts from the config's folder.</source>
      <translation>Compruebe la ruta. En una configuración, las rutas relativas parten de su carpeta.</translation>
    </message>
    <message>
      <source>Check the spelling, or leave it out.</source>
      <translation>Compruebe cómo está escrito u omítalo.</translation>
    </message>
    <message>
      <source>Check the spelling; the nearest recommended model is {nearest}. For a private model, set HF_TOKEN.</source>
      <translation>Revise el nombre; el modelo recomendado más parecido es {nearest}. Para un modelo privado, defina HF_TOKEN.</translation>
    </message>
    <message>
      <source>Checked by running the written weights in Fettle, and not in %1.</source>
      <translation>Comprobado ejecutando los pesos escritos en Fettle, no en %1.</translation>
    </message>
    <message>
      <source>Checked in %1.</source>
      <translation>Comprobado en %1.</translation>
    </message>
    <message>
      <source>Checkpoint every</source>
      <translation>Guardar cada</translation>
    </message>
    <message>
      <source>Checkpoint minutes</source>
      <translation>Guardar cada (min)</translation>
    </message>
    <message>
      <source>Checkpoints kept</source>
      <translation>Puntos conservados</translation>
    </message>
    <message>
      <source>Choose a file of labelled texts, and press Start.</source>
      <translation>Elija un archivo de textos etiquetados y pulse «Iniciar».</translation>
    </message>
    <message>
      <source>Choose a file that you are allowed to read.</source>
      <translation>Elija un archivo que tenga permiso para leer.</translation>
    </message>
    <message>
      <source>Choose a file to begin.</source>
      <translation>Elija un archivo para empezar.</translation>
    </message>
    <message>
      <source>Choose a file…</source>
      <translation>Elegir archivo…</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>Elegir carpeta…</translation>
    </message>
    <message>
      <source>Choose a model of one of these families: {supported}.</source>
      <translation>Elija un modelo de una de estas familias: {supported}.</translation>
    </message>
    <message>
      <source>Choose a model that was made for them, or give a template as model.chat_template. For system turns, set data.system_turns to merge.</source>
      <translation>Elija un modelo hecho para ello o indique una plantilla en model.chat_template. Para los turnos de sistema, fije data.system_turns en merge.</translation>
    </message>
    <message>
      <source>Choose a model whose modules are Transformer, Pooling and, optionally, Normalize.</source>
      <translation>Elija un modelo cuyos módulos sean Transformer, Pooling y, opcionalmente, Normalize.</translation>
    </message>
    <message>
      <source>Choose a model whose tokenizer is wholly described by a tokenizer.json.</source>
      <translation>Elija un modelo cuyo tokenizador esté descrito por completo en un tokenizer.json.</translation>
    </message>
    <message>
      <source>Choose a model.</source>
      <translation>Elija un modelo.</translation>
    </message>
    <message>
      <source>Choose a new folder, or go on with that one through "fettle resume".</source>
      <translation>Elija una carpeta nueva o continúe con esa mediante «fettle resume».</translation>
    </message>
    <message>
      <source>Choose a new folder.</source>
      <translation>Elija una carpeta nueva.</translation>
    </message>
    <message>
      <source>Choose a new folder. To go on with a run that is in it, use "fettle resume".</source>
      <translation>Elija una carpeta nueva. Para continuar una ejecución que contenga, use «fettle resume».</translation>
    </message>
    <message>
      <source>Choose a new or empty folder.</source>
      <translation>Elija una carpeta nueva o vacía.</translation>
    </message>
    <message>
      <source>Choose a place that you are allowed to write to.</source>
      <translation>Elija un lugar donde tenga permiso para escribir.</translation>
    </message>
    <message>
      <source>Choose a table of texts and labels, to read, check and mend them here.</source>
      <translation>Elija una tabla de textos y etiquetas para leerlos, revisarlos y corregirlos aquí.</translation>
    </message>
    <message>
      <source>Choose another machine on the Devices page, or run "./run build".</source>
      <translation>Elija otra máquina en la página Dispositivos o ejecute «./run build».</translation>
    </message>
    <message>
      <source>Choose another model of this family.</source>
      <translation>Elija otro modelo de esta familia.</translation>
    </message>
    <message>
      <source>Choose another model, or name the mask_token in its tokenizer_config.json.</source>
      <translation>Elija otro modelo o indique el mask_token en su tokenizer_config.json.</translation>
    </message>
    <message>
      <source>Choose another model, or one without prompts.</source>
      <translation>Elija otro modelo, o uno sin prompts.</translation>
    </message>
    <message>
      <source>Choose another model.</source>
      <translation>Elija otro modelo.</translation>
    </message>
    <message>
      <source>Choose another name, or make it private on the Hub. To publish the model, add --public.</source>
      <translation>Elija otro nombre o hágalo privado en el Hub. Para publicar el modelo, añada --public.</translation>
    </message>
    <message>
      <source>Choose another port, or port 0 for any free one. The address must be one of this machine's.</source>
      <translation>Elija otro puerto, o el 0 para cualquiera libre. La dirección debe ser de esta máquina.</translation>
    </message>
    <message>
      <source>Choose automatically</source>
      <translation>Elección automática</translation>
    </message>
    <message>
      <source>Choose different columns for texts and labels.</source>
      <translation>Elija columnas distintas para textos y etiquetas.</translation>
    </message>
    <message>
      <source>Choose from what "fettle devices" lists. If a card is missing there, check the driver and CUDA_VISIBLE_DEVICES.</source>
      <translation>Elija entre lo que lista «fettle devices». Si falta una tarjeta, compruebe el controlador y CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
      <source>Choose the .tar.gz that "./run package" makes of the same commit, on the same Linux release.</source>
      <translation>Elija el .tar.gz que "./run package" crea a partir del mismo commit, en la misma versión de Linux.</translation>
    </message>
    <message>
      <source>Choose the data for the next stage, such as preference pairs after dialogues, or labelled texts after plain text.</source>
      <translation>Elija los datos de la siguiente etapa, como pares de preferencias tras diálogos, o textos etiquetados tras texto plano.</translation>
    </message>
    <message>
      <source>Choose the model that it was made from, in fp32, fp16 or bf16. To hold that one in 4 bits, set model.quantization to nf4.</source>
      <translation>Elija el modelo del que procede, en fp32, fp16 o bf16. Para mantenerlo en 4 bits, fije model.quantization en nf4.</translation>
    </message>
    <message>
      <source>Choosing the next text…</source>
      <translation>Eligiendo el siguiente texto…</translation>
    </message>
    <message>
      <source>Chosen</source>
      <translation>Elegida</translation>
    </message>
    <message>
      <source>Chosen on the map: %1</source>
      <translation>Elegidas en el mapa: %1</translation>
    </message>
    <message>
      <source>Chosen rows</source>
      <translation>Filas elegidas</translation>
    </message>
    <message>
      <source>Class weights</source>
      <translation>Pesos de clase</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Clases</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Vaciar</translation>
    </message>
    <message>
      <source>Clear ended jobs</source>
      <translation>Quitar los terminados</translation>
    </message>
    <message>
      <source>Clear the selection</source>
      <translation>Borrar la selección</translation>
    </message>
    <message>
      <source>Clear this list</source>
      <translation>Vaciar esta lista</translation>
    </message>
    <message>
      <source>Clock</source>
      <translation>Reloj</translation>
    </message>
    <message>
      <source>Clone</source>
      <translation>Clonar</translation>
    </message>
    <message>
      <source>Clone the run</source>
      <translation>Clonar la ejecución</translation>
    </message>
    <message>
      <source>Clone the run, and train for longer or change the learning rate.</source>
      <translation>Clone la ejecución y entrene más tiempo o cambie la tasa de aprendizaje.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Close when done</source>
      <translation>Cerrar al terminar</translation>
    </message>
    <message>
      <source>Close while jobs are running?</source>
      <translation>¿Cerrar con trabajos en curso?</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Código</translation>
    </message>
    <message>
      <source>Code points</source>
      <translation>Puntos de código</translation>
    </message>
    <message>
      <source>Code points, CRLF</source>
      <translation>Puntos de código, CRLF</translation>
    </message>
    <message>
      <source>Code points, LF</source>
      <translation>Puntos de código, LF</translation>
    </message>
    <message>
      <source>Colour by</source>
      <translation>Color por</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>Colores</translation>
    </message>
    <message>
      <source>Column "{column}" holds "{value}" on line {line}, where a number is needed.</source>
      <translation>La columna «{column}» contiene «{value}» en la línea {line}, donde se necesita un número.</translation>
    </message>
    <message>
      <source>Column "{column}" holds "{value}" on line {line}, which is not a list like the others.</source>
      <translation>La columna «{column}» contiene «{value}» en la línea {line}, que no es una lista como las demás.</translation>
    </message>
    <message>
      <source>Column "{column}" holds answers to be written, but the settings take this file for one with labels.</source>
      <translation>La columna «{column}» contiene respuestas que escribir, pero los ajustes toman este archivo por uno con etiquetas.</translation>
    </message>
    <message>
      <source>Column "{column}" holds entities, or a tag for each word, and not a label for each text.</source>
      <translation>La columna «{column}» contiene entidades, o una marca por palabra, y no una etiqueta por texto.</translation>
    </message>
    <message>
      <source>Column "{column}" holds entities. They are not used, since the texts also have labels.</source>
      <translation>La columna «{column}» contiene entidades. No se usan, porque los textos también tienen etiquetas.</translation>
    </message>
    <message>
      <source>Column "{column}" holds lists of texts, where a pair needs one answer.</source>
      <translation>La columna «{column}» contiene listas de textos, pero un par necesita una sola respuesta.</translation>
    </message>
    <message>
      <source>Column "{column}" holds lists of texts. Each list is read as one answer, with its brackets and quotes.</source>
      <translation>La columna «{column}» contiene listas de textos. Cada lista se lee como una sola respuesta, con sus corchetes y comillas.</translation>
    </message>
    <message>
      <source>Column "{column}" holds {value} on line {line}. Multi-label targets must lie between 0 and 1.</source>
      <translation>La columna «{column}» contiene {value} en la línea {line}. Los objetivos multietiqueta deben estar entre 0 y 1.</translation>
    </message>
    <message>
      <source>Column "{column}" is chosen twice.</source>
      <translation>La columna «{column}» está elegida dos veces.</translation>
    </message>
    <message>
      <source>Column "{column}" is empty, so there are no texts.</source>
      <translation>La columna «{column}» está vacía, así que no hay textos.</translation>
    </message>
    <message>
      <source>Column "{column}" is taken for labels, so the model becomes a classifier and learns to write nothing.</source>
      <translation>La columna «{column}» se toma como etiquetas, así que el modelo será un clasificador y no aprenderá a escribir nada.</translation>
    </message>
    <message>
      <source>Column "{column}" shows that this file is for {task}. Fettle does not train that.</source>
      <translation>La columna «{column}» indica que este archivo es para {task}. Fettle no entrena eso.</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>Coma</translation>
    </message>
    <message>
      <source>Command line</source>
      <translation>Línea de comandos</translation>
    </message>
    <message>
      <source>Commonest label</source>
      <translation>La más común</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <source>Compare it with the example in the config reference.</source>
      <translation>Compárelo con el ejemplo de la referencia de configuración.</translation>
    </message>
    <message>
      <source>Compare those rows in the inspector. A phrase can rightly be both.</source>
      <translation>Compare esas filas en el inspector. Una expresión puede ser ambas cosas sin que haya error.</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>Comparando…</translation>
    </message>
    <message>
      <source>Completed</source>
      <translation>Completada</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Confianza</translation>
    </message>
    <message>
      <source>Confidence %1 %</source>
      <translation>Confianza %1 %</translation>
    </message>
    <message>
      <source>Confident guesses</source>
      <translation>Predicciones seguras</translation>
    </message>
    <message>
      <source>Config</source>
      <translation>Configuración</translation>
    </message>
    <message>
      <source>Confusions</source>
      <translation>Confusiones</translation>
    </message>
    <message>
      <source>Connected. Checks, audits and runs happen on %1, so your data is sent there.</source>
      <translation>Conectado. Las comprobaciones, revisiones y ejecuciones se hacen en %1, así que sus datos se envían allí.</translation>
    </message>
    <message>
      <source>Connecting to %1…</source>
      <translation>Conectando con %1…</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Conectando…</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>Constante</translation>
    </message>
    <message>
      <source>Container image</source>
      <translation>Imagen de contenedor</translation>
    </message>
    <message>
      <source>Continue from this model</source>
      <translation>Continuar desde este modelo</translation>
    </message>
    <message>
      <source>Continue or kill that "fettle" process. "fettle resume" goes on from the last checkpoint.</source>
      <translation>Reanude o termine ese proceso «fettle». «fettle resume» continúa desde el último punto de control.</translation>
    </message>
    <message>
      <source>Convert</source>
      <translation>Convertir</translation>
    </message>
    <message>
      <source>Convert a chat or language model with --to gguf. "fettle serve" runs any model.</source>
      <translation>Convierta un modelo de chat o de lenguaje con --to gguf. «fettle serve» ejecuta cualquier modelo.</translation>
    </message>
    <message>
      <source>Convert an encoder to ONNX. "fettle serve" runs a model of any task as it is.</source>
      <translation>Convierta un codificador a ONNX. «fettle serve» ejecuta tal cual un modelo de cualquier tarea.</translation>
    </message>
    <message>
      <source>Convert to %1</source>
      <translation>Convertir a %1</translation>
    </message>
    <message>
      <source>Convert {run} to {format}</source>
      <translation>Convertir {run} a {format}</translation>
    </message>
    <message>
      <source>Convert…</source>
      <translation>Convertir…</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Copy the folder's path</source>
      <translation>Copiar la ruta de la carpeta</translation>
    </message>
    <message>
      <source>Copy this cell</source>
      <translation>Copiar esta celda</translation>
    </message>
    <message>
      <source>Correct it, or remove it.</source>
      <translation>Corríjalo o elimínelo.</translation>
    </message>
    <message>
      <source>Correct the file, or mark their entities in the inspector.</source>
      <translation>Corrija el archivo o marque las entidades de esas filas en el inspector.</translation>
    </message>
    <message>
      <source>Correct the variable, or unset it.</source>
      <translation>Corrija la variable o quítela.</translation>
    </message>
    <message>
      <source>Correct {count|this entity|these # entities}, or add training rows with that type.</source>
      <translation>Corrija {count|esta entidad|estas # entidades} o añada filas de entrenamiento con ese tipo.</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or add to that file: its first name stands for 0.</source>
      <translation>Corrija {count|esta fila|estas # filas} o amplíe ese archivo: su primer nombre corresponde al 0.</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or add training rows with their labels.</source>
      <translation>Corrija {count|esta fila|estas # filas} o añada filas de entrenamiento con esas etiquetas.</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or leave {count|it|them} out.</source>
      <translation>Corrija {count|esta fila|estas # filas} u {count|omítala|omítalas}.</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or set data.task if the labels are names.</source>
      <translation>Corrija {count|esta fila|estas # filas} o defina data.task si las etiquetas son nombres.</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or set data.task to multi_label.</source>
      <translation>Corrija {count|esta fila|estas # filas} o fije data.task en multi_label.</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}.</source>
      <translation>Corrija {count|esta fila|estas # filas}.</translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation>Coseno</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Recuentos</translation>
    </message>
    <message>
      <source>Cross-validate</source>
      <translation>Validación cruzada</translation>
    </message>
    <message>
      <source>Cross-validate again, into a new folder.</source>
      <translation>Repita la validación cruzada en una carpeta nueva.</translation>
    </message>
    <message>
      <source>Cross-validate, which scores every labelled row once (fettle cross-validate), or score a larger file.</source>
      <translation>Use la validación cruzada, que evalúa una vez cada fila etiquetada (fettle cross-validate), o evalúe un archivo mayor.</translation>
    </message>
    <message>
      <source>Cross-validation cuts the training file into folds, and leaves {path} out.</source>
      <translation>La validación cruzada divide el archivo de entrenamiento en pliegues y omite {path}.</translation>
    </message>
    <message>
      <source>Cross-validation on %1</source>
      <translation>Validación cruzada con %1</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>Cortar</translation>
    </message>
    <message>
      <source>Cut off after %1 tokens</source>
      <translation>Cortada tras %1 tokens</translation>
    </message>
    <message>
      <source>Cut short</source>
      <translation>Recortados</translation>
    </message>
    <message>
      <source>Cut texts</source>
      <translation>Textos recortados</translation>
    </message>
    <message>
      <source>Cut them in your own code: keep a quarter of the tokens from the start, and the rest from the end.</source>
      <translation>Recórtelos en su propio código: conserve una cuarta parte de los tokens del principio y el resto del final.</translation>
    </message>
    <message>
      <source>Cut-off</source>
      <translation>Corte</translation>
    </message>
    <message>
      <source>DPO beta</source>
      <translation>Beta de DPO</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Datos</translation>
    </message>
    <message>
      <source>Date in the template</source>
      <translation>Fecha de la plantilla</translation>
    </message>
    <message>
      <source>Date order</source>
      <translation>Orden de fecha</translation>
    </message>
    <message>
      <source>Dates such as "{cell}" in the column {column} can be read in more than one way, and that changes which rows are the latest.</source>
      <translation>Las fechas como «{cell}» de la columna {column} se pueden leer de varias formas, y eso cambia qué filas son las más recientes.</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>Día primero</translation>
    </message>
    <message>
      <source>Decide on one label for each of those texts.</source>
      <translation>Decida una sola etiqueta para cada uno de esos textos.</translation>
    </message>
    <message>
      <source>Decides the order of the rows, a new head's weights, dropout, and by default the split.</source>
      <translation>Decide el orden de las filas, los pesos de una cabeza nueva, el dropout y, por defecto, la partición.</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>Signo decimal</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>Por defecto</translation>
    </message>
    <message>
      <source>Default: %1</source>
      <translation>Por defecto: %1</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <source>Delete the columns that are not needed and any stray cells far to the right, or save it as CSV.</source>
      <translation>Elimine las columnas innecesarias y las celdas sueltas muy a la derecha, o guarde la hoja como CSV.</translation>
    </message>
    <message>
      <source>Delete the set-up “%1”?</source>
      <translation>¿Eliminar la preparación «%1»?</translation>
    </message>
    <message>
      <source>Delete there too</source>
      <translation>Eliminar también allí</translation>
    </message>
    <message>
      <source>Delete {name} on {host}</source>
      <translation>Eliminar {name} en {host}</translation>
    </message>
    <message>
      <source>Devices</source>
      <translation>Dispositivos</translation>
    </message>
    <message>
      <source>Dialogue</source>
      <translation>Diálogo</translation>
    </message>
    <message>
      <source>Dialogues</source>
      <translation>Diálogos</translation>
    </message>
    <message>
      <source>Dialogues or instructions</source>
      <translation>Diálogos o instrucciones</translation>
    </message>
    <message>
      <source>Did you mean "{nearest}"?</source>
      <translation>¿Quiso decir «{nearest}»?</translation>
    </message>
    <message>
      <source>Difference, 95 % interval</source>
      <translation>Diferencia, intervalo 95 %</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Divide them by a round number, or take their logarithm, so that they lie a few units apart.</source>
      <translation>Divídalos entre un número redondo, o tome su logaritmo, para que disten pocas unidades.</translation>
    </message>
    <message>
      <source>Do not apply it again.</source>
      <translation>No vuelva a aplicarla.</translation>
    </message>
    <message>
      <source>Does not fit in memory</source>
      <translation>No cabe en memoria</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Terminado</translation>
    </message>
    <message>
      <source>Double-click a row to open its run.</source>
      <translation>Haga doble clic en una fila para abrir su ejecución.</translation>
    </message>
    <message>
      <source>Doubled</source>
      <translation>Dobles</translation>
    </message>
    <message>
      <source>Doubt</source>
      <translation>Duda</translation>
    </message>
    <message>
      <source>Doubt below 70 %</source>
      <translation>Duda menor del 70 %</translation>
    </message>
    <message>
      <source>Doubt from 70 %</source>
      <translation>Duda desde el 70 %</translation>
    </message>
    <message>
      <source>Doubt from 90 %</source>
      <translation>Duda desde el 90 %</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Descargar</translation>
    </message>
    <message>
      <source>Download a model, audit your labels or label a file, and it is listed here.</source>
      <translation>Descargue un modelo, revise sus etiquetas o etiquete un archivo, y aparecerá aquí.</translation>
    </message>
    <message>
      <source>Download or copy it again.</source>
      <translation>Vuelva a descargarlo o copiarlo.</translation>
    </message>
    <message>
      <source>Download or copy the model again.</source>
      <translation>Vuelva a descargar o copiar el modelo.</translation>
    </message>
    <message>
      <source>Download the model</source>
      <translation>Descargar el modelo</translation>
    </message>
    <message>
      <source>Download {model}</source>
      <translation>Descargar {model}</translation>
    </message>
    <message>
      <source>Downloading "{name}" takes {needed} more, and the disk of {path} has {free} free.</source>
      <translation>Descargar «{name}» requiere {needed} más, y el disco de {path} tiene {free} libres.</translation>
    </message>
    <message>
      <source>Downloading %1: %2 of %3</source>
      <translation>Descargando %1: %2 de %3</translation>
    </message>
    <message>
      <source>Downloading %1…</source>
      <translation>Descargando %1…</translation>
    </message>
    <message>
      <source>Downloads, audits and predictions go on whatever page is open.</source>
      <translation>Las descargas, revisiones y predicciones continúan sea cual sea la página abierta.</translation>
    </message>
    <message>
      <source>Draws a new order of the rows for each epoch. Off keeps the file's order.</source>
      <translation>Sortea un orden de filas nuevo en cada época. Desactivado, mantiene el del archivo.</translation>
    </message>
    <message>
      <source>Draws the held-out fraction, and the sample of data.max_rows. Automatic: training.seed. The runs of a sweep share one.</source>
      <translation>Sortea la fracción reservada y la muestra de data.max_rows. Automático: training.seed. Las ejecuciones de un barrido comparten la misma.</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <source>Drop a file here</source>
      <translation>Suelte un archivo aquí</translation>
    </message>
    <message>
      <source>Drop them if they are copies, such as forwarded or automatic messages.</source>
      <translation>Descártelas si son copias, como mensajes reenviados o automáticos.</translation>
    </message>
    <message>
      <source>Drop them, unless they should count more than once.</source>
      <translation>Descártelas, salvo que deban contar más de una vez.</translation>
    </message>
    <message>
      <source>Dropout</source>
      <translation>Dropout</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Duración</translation>
    </message>
    <message>
      <source>Each GPU gets one worker. GPUs and CPU workers cannot be mixed.</source>
      <translation>Cada GPU recibe un proceso. No se pueden mezclar procesos de GPU y de CPU.</translation>
    </message>
    <message>
      <source>Each combination becomes a run that waits for a free device, also with the window closed.</source>
      <translation>Cada combinación será una ejecución que espera un dispositivo libre, aun con la ventana cerrada.</translation>
    </message>
    <message>
      <source>Each fills in a model and settings for a file of your own.</source>
      <translation>Cada una rellena un modelo y ajustes para un archivo suyo.</translation>
    </message>
    <message>
      <source>Each layer learns at this multiple of the rate of the one above it. The head gets the full rate.</source>
      <translation>Cada capa aprende a este múltiplo de la tasa de la superior. La cabeza recibe la tasa completa.</translation>
    </message>
    <message>
      <source>Each opens a small example, which you can train on a laptop.</source>
      <translation>Cada opción abre un ejemplo pequeño que puede entrenar en un portátil.</translation>
    </message>
    <message>
      <source>Each row holds a single turn, so the model learns to tell the roles apart and not to answer.</source>
      <translation>Cada fila contiene un solo turno, así que el modelo aprende a distinguir los roles y no a responder.</translation>
    </message>
    <message>
      <source>Each run is set against the first. A bar that crosses the line could be chance.</source>
      <translation>Cada ejecución se compara con la primera. Una barra que cruza la línea puede ser azar.</translation>
    </message>
    <message>
      <source>Each word is left out in turn. The stronger its mark, the more that changes the prediction.</source>
      <translation>Se omite cada palabra por turno. Cuanto más intensa es su marca, más cambia la predicción.</translation>
    </message>
    <message>
      <source>Edited labels</source>
      <translation>Etiquetas cambiadas</translation>
    </message>
    <message>
      <source>Edits before the split</source>
      <translation>Cambios antes de dividir</translation>
    </message>
    <message>
      <source>Embeddings</source>
      <translation>Embeddings</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>Vacío</translation>
    </message>
    <message>
      <source>Empty the queue</source>
      <translation>Vaciar la cola</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Codificación</translation>
    </message>
    <message>
      <source>Ended early</source>
      <translation>Terminó antes</translation>
    </message>
    <message>
      <source>Ends the run after this many evaluations in a row without a better one.</source>
      <translation>Termina la ejecución tras este número de evaluaciones seguidas sin mejora.</translation>
    </message>
    <message>
      <source>English</source>
      <translation>Inglés</translation>
    </message>
    <message>
      <source>Enlarge /dev/shm (with Docker, --shm-size=1g), or set NCCL_SHM_DISABLE=1.</source>
      <translation>Amplíe /dev/shm (con Docker, --shm-size=1g) o defina NCCL_SHM_DISABLE=1.</translation>
    </message>
    <message>
      <source>Entities</source>
      <translation>Entidades</translation>
    </message>
    <message>
      <source>Entities are found by an encoder, which sees the words on both sides, and {family} is a decoder.</source>
      <translation>Las entidades las encuentra un codificador, que ve las palabras de ambos lados, y {family} es un decodificador.</translation>
    </message>
    <message>
      <source>Entities to train on + entities to validate with</source>
      <translation>Entidades para entrenar + entidades para validar</translation>
    </message>
    <message>
      <source>Entities: %1</source>
      <translation>Entidades: %1</translation>
    </message>
    <message>
      <source>Entity</source>
      <translation>Entidad</translation>
    </message>
    <message>
      <source>Entity type</source>
      <translation>Tipo de entidad</translation>
    </message>
    <message>
      <source>Epochs</source>
      <translation>Épocas</translation>
    </message>
    <message>
      <source>Equal</source>
      <translation>Iguales</translation>
    </message>
    <message>
      <source>Estimated accuracy</source>
      <translation>Exactitud estimada</translation>
    </message>
    <message>
      <source>Estimated time</source>
      <translation>Tiempo estimado</translation>
    </message>
    <message>
      <source>Evaluate every</source>
      <translation>Evaluar cada</translation>
    </message>
    <message>
      <source>Evaluation</source>
      <translation>Evaluación</translation>
    </message>
    <message>
      <source>Every column stays as it is, and the model's answers are added after them.</source>
      <translation>Todas las columnas quedan como están y las respuestas del modelo se añaden después.</translation>
    </message>
    <message>
      <source>Every device holds everything. The fastest, if it fits.</source>
      <translation>Cada dispositivo lo tiene todo. Lo más rápido, si cabe.</translation>
    </message>
    <message>
      <source>Every layer is frozen, so none gets a LoRA adapter, and this task has no new head to train.</source>
      <translation>Todas las capas están congeladas, así que ninguna recibe un adaptador LoRA, y esta tarea no tiene una cabeza nueva que entrenar.</translation>
    </message>
    <message>
      <source>Every text has a label. To label more, choose a file of unlabelled texts on the Data page.</source>
      <translation>Todos los textos tienen etiqueta. Para etiquetar más, elija un archivo de textos sin etiqueta en la página Datos.</translation>
    </message>
    <message>
      <source>Every training pair is a right one, so a reranker has nothing to tell apart.</source>
      <translation>Todos los pares de entrenamiento son correctos, así que un reordenador no tiene nada que distinguir.</translation>
    </message>
    <message>
      <source>Every training row has the label "{label}", so there is nothing to learn.</source>
      <translation>Todas las filas de entrenamiento tienen la etiqueta «{label}», así que no hay nada que aprender.</translation>
    </message>
    <message>
      <source>Exact match</source>
      <translation>Acierto exacto</translation>
    </message>
    <message>
      <source>Exact match %1 (%2 – %3) on %4 rows</source>
      <translation>Acierto exacto %1 (%2 – %3) en %4 filas</translation>
    </message>
    <message>
      <source>Examples per optimizer step, over all workers. An epoch's short last batch is kept. Automatic: 32, 16 for entities, or 8 for chat and plain text.</source>
      <translation>Ejemplos por paso del optimizador, entre todos los procesos. Se conserva el último lote incompleto de cada época. Automático: 32, 16 para entidades u 8 para chat y texto plano.</translation>
    </message>
    <message>
      <source>Expect other answers than transformers gives with those settings.</source>
      <translation>Cuente con respuestas distintas de las que da transformers con esos ajustes.</translation>
    </message>
    <message>
      <source>Expect slightly different results.</source>
      <translation>Los resultados pueden variar un poco.</translation>
    </message>
    <message>
      <source>FETTLE_LIBTORCH is "{name}", and this Fettle has workers only for {names}.</source>
      <translation>FETTLE_LIBTORCH es «{name}» y este Fettle solo tiene procesos para {names}.</translation>
    </message>
    <message>
      <source>FETTLE_REMOTE names another program on {host} than the one that was installed.</source>
      <translation>FETTLE_REMOTE indica en {host} un programa distinto del que se instaló.</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Fallida</translation>
    </message>
    <message>
      <source>Fetch LibTorch</source>
      <translation>Descargar LibTorch</translation>
    </message>
    <message>
      <source>Fetch LibTorch there</source>
      <translation>Descargar LibTorch allí</translation>
    </message>
    <message>
      <source>Fetch a model from {host}</source>
      <translation>Traer un modelo de {host}</translation>
    </message>
    <message>
      <source>Fetch it to convert it, serve it or upload it from this machine.</source>
      <translation>Tráigalo para convertirlo, servirlo o subirlo desde esta máquina.</translation>
    </message>
    <message>
      <source>Fetch it, which takes {download} GB, or choose another machine on the Devices page.</source>
      <translation>Descárguelo ({download} GB) o elija otra máquina en la página Dispositivos.</translation>
    </message>
    <message>
      <source>Fetch the model</source>
      <translation>Traer el modelo</translation>
    </message>
    <message>
      <source>Fetch the model (%1)</source>
      <translation>Traer el modelo (%1)</translation>
    </message>
    <message>
      <source>Fetch the model on the run's page.</source>
      <translation>Traiga el modelo desde la página de la ejecución.</translation>
    </message>
    <message>
      <source>Fettle cannot suggest labels for this data</source>
      <translation>Fettle no puede sugerir etiquetas para estos datos</translation>
    </message>
    <message>
      <source>Fettle checks that the converted model answers as this one does.</source>
      <translation>Fettle comprueba que el modelo convertido responde igual que este.</translation>
    </message>
    <message>
      <source>Fettle could not be installed on {host}: {reason}</source>
      <translation>No se pudo instalar Fettle en {host}: {reason}</translation>
    </message>
    <message>
      <source>Fettle does not start on {host}: {reason}</source>
      <translation>Fettle no arranca en {host}: {reason}</translation>
    </message>
    <message>
      <source>Fettle is installed on {host}, but LibTorch could not be fetched there. See {log} on the host.</source>
      <translation>Fettle está instalado en {host}, pero no se pudo descargar LibTorch allí. Consulte {log} en el host.</translation>
    </message>
    <message>
      <source>Fettle trains on text alone. Remove those parts, or turn on data.skip_ragged to leave those rows out.</source>
      <translation>Fettle solo entrena con texto. Quite esas partes o active data.skip_ragged para omitir esas filas.</translation>
    </message>
    <message>
      <source>Fettle tunes its own communication, loss scaling and logging, and always saves the whole model.</source>
      <translation>Fettle ajusta por sí mismo la comunicación, el escalado de la pérdida y los registros, y siempre guarda el modelo entero.</translation>
    </message>
    <message>
      <source>Fettle was not found on {host}.</source>
      <translation>No se encontró Fettle en {host}.</translation>
    </message>
    <message>
      <source>Fettle writes GGUF only for models that write text, and this {family} model is for the task {task}.</source>
      <translation>Fettle solo escribe GGUF para modelos que generan texto, y este modelo {family} es para la tarea {task}.</translation>
    </message>
    <message>
      <source>Fettle's programs must stay in one folder. Build or install them again.</source>
      <translation>Los programas de Fettle deben estar en una misma carpeta. Vuelva a compilarlos o instalarlos.</translation>
    </message>
    <message>
      <source>Few rows per label</source>
      <translation>Pocas filas por etiqueta</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Archivo</translation>
    </message>
    <message>
      <source>File with labels or answers</source>
      <translation>Archivo con etiquetas o respuestas</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Archivos</translation>
    </message>
    <message>
      <source>Fill in the group of rows that belong together.</source>
      <translation>Rellene el grupo de las filas que van juntas.</translation>
    </message>
    <message>
      <source>Fill in those passages, or remove them.</source>
      <translation>Rellene esos pasajes o quítelos.</translation>
    </message>
    <message>
      <source>Filter by name, model, data or any value</source>
      <translation>Filtrar por nombre, modelo, datos o valor</translation>
    </message>
    <message>
      <source>Filter the runs</source>
      <translation>Filtrar las ejecuciones</translation>
    </message>
    <message>
      <source>Find an action or option…</source>
      <translation>Buscar una acción u opción…</translation>
    </message>
    <message>
      <source>Find names, places and other entities</source>
      <translation>Hallar nombres, lugares y otras entidades</translation>
    </message>
    <message>
      <source>Find on this page</source>
      <translation>Buscar en esta página</translation>
    </message>
    <message>
      <source>Find similar</source>
      <translation>Buscar similares</translation>
    </message>
    <message>
      <source>Find the best settings</source>
      <translation>Buscar los mejores ajustes</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Avisos</translation>
    </message>
    <message>
      <source>Fine-tunes transformer models on your own text.</source>
      <translation>Ajuste fino de modelos transformer con sus propios textos.</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Terminar</translation>
    </message>
    <message>
      <source>First result</source>
      <translation>Primer resultado</translation>
    </message>
    <message>
      <source>First results</source>
      <translation>Primeros resultados</translation>
    </message>
    <message>
      <source>First token</source>
      <translation>Primer token</translation>
    </message>
    <message>
      <source>Fits</source>
      <translation>Cabe</translation>
    </message>
    <message>
      <source>Fits %1</source>
      <translation>Cabe en %1</translation>
    </message>
    <message>
      <source>Fold %1</source>
      <translation>Pliegue %1</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>Pliegues</translation>
    </message>
    <message>
      <source>For</source>
      <translation>Para</translation>
    </message>
    <message>
      <source>For ONNX Runtime and Optimum</source>
      <translation>Para ONNX Runtime y Optimum</translation>
    </message>
    <message>
      <source>For a cased model, set "do_lower_case" to false in tokenizer_config.json, in the model's folder.</source>
      <translation>Si el modelo distingue mayúsculas, fije «do_lower_case» en false en tokenizer_config.json, en la carpeta del modelo.</translation>
    </message>
    <message>
      <source>For a sentence model, set training.recipe to head_first, or run once with the Hub in reach. For any other model, set it to plain.</source>
      <translation>Para un modelo de oraciones, fije training.recipe en head_first o ejecute una vez con acceso al Hub. Para cualquier otro modelo, fíjelo en plain.</translation>
    </message>
    <message>
      <source>For a single table, write CSV, Parquet or JSON Lines.</source>
      <translation>Para obtener una sola tabla, escriba CSV, Parquet o JSON Lines.</translation>
    </message>
    <message>
      <source>For llama.cpp and Ollama</source>
      <translation>Para llama.cpp y Ollama</translation>
    </message>
    <message>
      <source>For longer texts, run the model with "fettle serve".</source>
      <translation>Para textos más largos, ejecute el modelo con «fettle serve».</translation>
    </message>
    <message>
      <source>For search, add --role query or --role passage.</source>
      <translation>Para búsquedas, añada --role query o --role passage.</translation>
    </message>
    <message>
      <source>For the full check, put llama.cpp's llama-server on the PATH, or name it in FETTLE_LLAMA_SERVER.</source>
      <translation>Para la comprobación completa, ponga llama-server, de llama.cpp, en el PATH o indíquelo en FETTLE_LLAMA_SERVER.</translation>
    </message>
    <message>
      <source>For the whole check, install onnxruntime with pip in a virtual environment, and name that environment's python in FETTLE_ONNX_PYTHON.</source>
      <translation>Para la comprobación completa, instale onnxruntime con pip en un entorno virtual e indique su python en FETTLE_ONNX_PYTHON.</translation>
    </message>
    <message>
      <source>Free some of the card's memory, or make the buffers smaller with NCCL_MAX_NCHANNELS=2 and NCCL_BUFFSIZE=1048576.</source>
      <translation>Libere memoria de la tarjeta o reduzca los búferes con NCCL_MAX_NCHANNELS=2 y NCCL_BUFFSIZE=1048576.</translation>
    </message>
    <message>
      <source>Free some space there, or point XDG_DATA_HOME there to a larger disk. Then try again.</source>
      <translation>Libere espacio allí o haga que su XDG_DATA_HOME apunte a un disco mayor. Luego vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>Free some space, and resume the run.</source>
      <translation>Libere espacio y reanude la ejecución.</translation>
    </message>
    <message>
      <source>Free some space, or give a folder on another disk with --out.</source>
      <translation>Libere espacio o indique con --out una carpeta de otro disco.</translation>
    </message>
    <message>
      <source>Free some space, or keep fewer checkpoints.</source>
      <translation>Libere espacio o conserve menos puntos de control.</translation>
    </message>
    <message>
      <source>Free some space, or put the run on another disk.</source>
      <translation>Libere espacio o ponga la ejecución en otro disco.</translation>
    </message>
    <message>
      <source>Free some space, or set HF_HOME to a folder on another disk.</source>
      <translation>Libere espacio o indique en HF_HOME una carpeta de otro disco.</translation>
    </message>
    <message>
      <source>Free some space, then try again. Earlier checkpoints are intact, so a run can be resumed.</source>
      <translation>Libere espacio y reinténtelo. Los puntos de control anteriores están intactos, así que se puede reanudar la ejecución.</translation>
    </message>
    <message>
      <source>Free the device, add devices, lower model.max_length, or choose LoRA or a smaller model.</source>
      <translation>Libere el dispositivo, añada dispositivos, reduzca model.max_length o elija LoRA o un modelo más pequeño.</translation>
    </message>
    <message>
      <source>Freeze at most {layers}, which trains the head alone.</source>
      <translation>Congele como máximo {layers}, con lo que solo se entrena la cabeza.</translation>
    </message>
    <message>
      <source>Freeze fewer layers.</source>
      <translation>Congele menos capas.</translation>
    </message>
    <message>
      <source>From a confidence of %1 up, the model answers %2 of the rows.
Of those %3, %4 are right (%5).</source>
      <translation>A partir de una confianza de %1, el modelo responde el %2 de las filas.
De esas %3, acierta el %4 (%5).</translation>
    </message>
    <message>
      <source>From the results</source>
      <translation>De los resultados</translation>
    </message>
    <message>
      <source>Frozen layers</source>
      <translation>Capas congeladas</translation>
    </message>
    <message>
      <source>Full</source>
      <translation>Completo</translation>
    </message>
    <message>
      <source>Full precision. The slowest on a GPU, and the right one on a CPU.</source>
      <translation>Precisión completa. La más lenta en GPU y la adecuada en CPU.</translation>
    </message>
    <message>
      <source>GB per GPU</source>
      <translation>GB por GPU</translation>
    </message>
    <message>
      <source>GGUF cannot hold this model's tokenizer, because Fettle knows of none in llama.cpp that works alike: {detail}.</source>
      <translation>GGUF no admite el tokenizador de este modelo, porque Fettle no conoce ninguno en llama.cpp que funcione igual: {detail}.</translation>
    </message>
    <message>
      <source>GGUF cannot hold this {family} model, because llama.cpp would not follow its {setting}.</source>
      <translation>GGUF no admite este modelo {family}, porque llama.cpp no respetaría su {setting}.</translation>
    </message>
    <message>
      <source>GGUF, 8 bits</source>
      <translation>GGUF, 8 bits</translation>
    </message>
    <message>
      <source>GPUs</source>
      <translation>GPU</translation>
    </message>
    <message>
      <source>GPUs per machine</source>
      <translation>GPU por máquina</translation>
    </message>
    <message>
      <source>Generates an answer for each row, and sets it against the row's own.</source>
      <translation>Genera una respuesta para cada fila y la compara con la de la propia fila.</translation>
    </message>
    <message>
      <source>Get them with "fettle evaluate --generate", or set training.answered_rows to 0.</source>
      <translation>Obténgalas con «fettle evaluate --generate» o fije training.answered_rows en 0.</translation>
    </message>
    <message>
      <source>Git LFS pointer</source>
      <translation>puntero de Git LFS</translation>
    </message>
    <message>
      <source>Give --out another name.</source>
      <translation>Indique otro nombre en --out.</translation>
    </message>
    <message>
      <source>Give 127.0.0.1 for this machine alone, 0.0.0.0 for all its networks, or its address in one.</source>
      <translation>Indique 127.0.0.1 para solo esta máquina, 0.0.0.0 para todas sus redes, o su dirección en una de ellas.</translation>
    </message>
    <message>
      <source>Give a JSON string, a list of messages, or an object like a row of a training file, on one line.</source>
      <translation>Indique en una línea una cadena JSON, una lista de mensajes o un objeto como una fila de un archivo de entrenamiento.</translation>
    </message>
    <message>
      <source>Give a card's real memory with "fettle hosts add {host} --gpu-memory GB".</source>
      <translation>Indique la memoria real de una tarjeta con «fettle hosts add {host} --gpu-memory GB».</translation>
    </message>
    <message>
      <source>Give a chat model and dialogues with their answers, or leave out --generate.</source>
      <translation>Indique un modelo de chat y diálogos con sus respuestas, u omita --generate.</translation>
    </message>
    <message>
      <source>Give a chat or language model, or leave out the options for generating. A classifier needs a file.</source>
      <translation>Indique un modelo de chat o de lenguaje, u omita las opciones de generación. Un clasificador necesita un archivo.</translation>
    </message>
    <message>
      <source>Give a copy of the earlier model as model.name. To measure against the changed model, give that one.</source>
      <translation>Indique una copia del modelo anterior como model.name. Para medir frente al modelo modificado, indique ese.</translation>
    </message>
    <message>
      <source>Give a file that ends in .html.</source>
      <translation>Indique un archivo que termine en .html.</translation>
    </message>
    <message>
      <source>Give a file that is not the input and ends in .csv or .jsonl; for entities also .conll, and for predictions also .parquet or .xlsx.</source>
      <translation>Indique un archivo que no sea el de entrada y termine en .csv o .jsonl; para entidades, también .conll, y para predicciones, también .parquet o .xlsx.</translation>
    </message>
    <message>
      <source>Give a file that is not the input and ends in .csv.</source>
      <translation>Indique un archivo que no sea el de entrada y termine en .csv.</translation>
    </message>
    <message>
      <source>Give a file with a label for each text, or with dialogues. If a column of this file is a label, set data.label to it.</source>
      <translation>Indique un archivo con una etiqueta por texto, o con diálogos. Si una columna de este archivo contiene etiquetas, indíquela en data.label.</translation>
    </message>
    <message>
      <source>Give a file with texts, or name their column with --text.</source>
      <translation>Indique un archivo con textos o nombre su columna con --text.</translation>
    </message>
    <message>
      <source>Give a file, or a folder that holds one folder of text files for each class.</source>
      <translation>Indique un archivo, o una carpeta con una subcarpeta de archivos de texto por clase.</translation>
    </message>
    <message>
      <source>Give a file, or a folder that holds one folder of text files for each class. For plain text, set data.task to language_modeling.</source>
      <translation>Indique un archivo, o una carpeta con una subcarpeta de archivos de texto por clase. Para texto plano, fije data.task en language_modeling.</translation>
    </message>
    <message>
      <source>Give a finished run or a fine-tuned model. Resume a run that has stopped, and train a base model first. To have a base model embed texts, set data.task to embedding.</source>
      <translation>Indique una ejecución terminada o un modelo ajustado. Reanude una ejecución detenida, y entrene antes un modelo base. Para que un modelo base convierta textos en vectores, ponga data.task en embedding.</translation>
    </message>
    <message>
      <source>Give a finished run, a model's folder, or a folder that "fettle convert" has written.</source>
      <translation>Indique una ejecución terminada, la carpeta de un modelo o una carpeta escrita por «fettle convert».</translation>
    </message>
    <message>
      <source>Give a name that ssh takes, such as gpu1 or me@gpu1. A port or a jump host goes in ~/.ssh/config.</source>
      <translation>Indique un nombre que ssh acepte, como gpu1 o me@gpu1. El puerto o el host de salto van en ~/.ssh/config.</translation>
    </message>
    <message>
      <source>Give a new or empty folder with --out.</source>
      <translation>Indique con --out una carpeta nueva o vacía.</translation>
    </message>
    <message>
      <source>Give a passage as a text, or several as a JSON list of texts.</source>
      <translation>Indique un pasaje como texto, o varios como lista JSON de textos.</translation>
    </message>
    <message>
      <source>Give a template as model.chat_template that writes eos_token after each of the assistant's turns.</source>
      <translation>Indique en model.chat_template una plantilla que escriba eos_token tras cada turno del asistente.</translation>
    </message>
    <message>
      <source>Give a template without it as model.chat_template.</source>
      <translation>Indique en model.chat_template una plantilla que no lo use.</translation>
    </message>
    <message>
      <source>Give a test file, which is searched whole, or raise data.validation_passages.</source>
      <translation>Indique un archivo de prueba, en el que se busca por completo, o aumente data.validation_passages.</translation>
    </message>
    <message>
      <source>Give a text several labels</source>
      <translation>Dar varias etiquetas a un texto</translation>
    </message>
    <message>
      <source>Give another place for the output.</source>
      <translation>Indique otro lugar para la salida.</translation>
    </message>
    <message>
      <source>Give both runs the same validation file, or the same data, fraction and data.split_seed.</source>
      <translation>Dé a ambas ejecuciones el mismo archivo de validación, o los mismos datos, fracción y data.split_seed.</translation>
    </message>
    <message>
      <source>Give each label one name, on a line of its own or in a JSON list.</source>
      <translation>Dé un nombre a cada etiqueta, en su propia línea o en una lista JSON.</translation>
    </message>
    <message>
      <source>Give each query at least one passage that answers it.</source>
      <translation>Dé a cada consulta al menos un pasaje que la responda.</translation>
    </message>
    <message>
      <source>Give each rejected answer a row of its own, with the same prompt and chosen answer. If the lists themselves are the answers, name both columns in data.label.</source>
      <translation>Dé a cada respuesta rechazada su propia fila, con el mismo prompt y la misma respuesta elegida. Si las propias listas son las respuestas, indique ambas columnas en data.label.</translation>
    </message>
    <message>
      <source>Give each text an id of its own.</source>
      <translation>Dé a cada texto su propio identificador.</translation>
    </message>
    <message>
      <source>Give each word a tag.</source>
      <translation>Dé una marca a cada palabra.</translation>
    </message>
    <message>
      <source>Give each word one tag, or mark their entities in the inspector.</source>
      <translation>Dé una sola marca a cada palabra, o marque las entidades de esas filas en el inspector.</translation>
    </message>
    <message>
      <source>Give every row a date such as 2025-03-31, check data.date_order, or choose another column.</source>
      <translation>Dé a cada fila una fecha como 2025-03-31, compruebe data.date_order o elija otra columna.</translation>
    </message>
    <message>
      <source>Give every row the same layout. To use only the rows of one layout, set data.text to its column.</source>
      <translation>Dé a todas las filas la misma estructura. Para usar solo las de una estructura, indique su columna en data.text.</translation>
    </message>
    <message>
      <source>Give it some text, or remove the row.</source>
      <translation>Póngale algún texto o quite la fila.</translation>
    </message>
    <message>
      <source>Give more queries with passages of their own, or raise training.batch_size.</source>
      <translation>Aporte más consultas con pasajes propios o aumente training.batch_size.</translation>
    </message>
    <message>
      <source>Give more values, or a range, to try more.</source>
      <translation>Indique más valores, o un rango, para probar más.</translation>
    </message>
    <message>
      <source>Give one label's threshold yourself, with --threshold LABEL=VALUE.</source>
      <translation>Indique usted el umbral de una etiqueta con --threshold LABEL=VALUE.</translation>
    </message>
    <message>
      <source>Give one of its branches, tags or commits.</source>
      <translation>Indique una de sus ramas, etiquetas o commits.</translation>
    </message>
    <message>
      <source>Give one of them as model.chat_template.</source>
      <translation>Indique una de ellas en model.chat_template.</translation>
    </message>
    <message>
      <source>Give one of those, such as "{nearest}", or length, or for a classifier cut.</source>
      <translation>Indique una de ellas, como «{nearest}», o length o, para un clasificador, cut.</translation>
    </message>
    <message>
      <source>Give one of: {metrics}.</source>
      <translation>Indique una de estas: {metrics}.</translation>
    </message>
    <message>
      <source>Give spans such as [[0, 3, "PER"]], lists of words and tags, or CoNLL. If one of these columns does hold them, set data.label to it. If the columns are wrong, set data.separator.</source>
      <translation>Aporte fragmentos como [[0, 3, "PER"]], listas de palabras y marcas, o CoNLL. Si una de estas columnas sí los contiene, indíquela en data.label. Si las columnas están mal, defina data.separator.</translation>
    </message>
    <message>
      <source>Give the folder that "fettle train --host" made.</source>
      <translation>Indique la carpeta que creó «fettle train --host».</translation>
    </message>
    <message>
      <source>Give the folder that "fettle train" made.</source>
      <translation>Indique la carpeta que creó «fettle train».</translation>
    </message>
    <message>
      <source>Give the folder that holds config.json, or a Hub name such as google-bert/bert-base-uncased.</source>
      <translation>Indique la carpeta que contiene config.json o un nombre del Hub como google-bert/bert-base-uncased.</translation>
    </message>
    <message>
      <source>Give the model that it was tuned from as model.name.</source>
      <translation>Indique en model.name el modelo a partir del cual se ajustó.</translation>
    </message>
    <message>
      <source>Give the one to train on as data.train, and the held-out one as data.validation.</source>
      <translation>Indique la de entrenamiento en data.train y la reservada en data.validation.</translation>
    </message>
    <message>
      <source>Give the pool the text columns of the training file.</source>
      <translation>Dé al pool las columnas de texto del archivo de entrenamiento.</translation>
    </message>
    <message>
      <source>Give the run or the model that it was converted from.</source>
      <translation>Indique la ejecución o el modelo del que se convirtió.</translation>
    </message>
    <message>
      <source>Give the two files the same column names.</source>
      <translation>Use los mismos nombres de columna en ambos archivos.</translation>
    </message>
    <message>
      <source>Give training rows those labels too. Label edits never move a row between training and validation.</source>
      <translation>Asigne esas etiquetas también a filas de entrenamiento. Los cambios de etiquetas nunca mueven una fila entre entrenamiento y validación.</translation>
    </message>
    <message>
      <source>Given</source>
      <translation>Dada</translation>
    </message>
    <message>
      <source>Given labels go down, and predicted ones across.</source>
      <translation>Las etiquetas dadas van en filas y las predichas, en columnas.</translation>
    </message>
    <message>
      <source>Go by the intervals: each run's own scores are on its own rows and labels.</source>
      <translation>Guíese por los intervalos: las puntuaciones de cada ejecución se basan en sus propias filas y etiquetas.</translation>
    </message>
    <message>
      <source>Go on labelling, or train on the labels that there are.</source>
      <translation>Siga etiquetando o entrene con las etiquetas que hay.</translation>
    </message>
    <message>
      <source>Go on with the review</source>
      <translation>Seguir revisando</translation>
    </message>
    <message>
      <source>Go to Data</source>
      <translation>Ir a Datos</translation>
    </message>
    <message>
      <source>Go to Labels</source>
      <translation>Ir a Etiquetas</translation>
    </message>
    <message>
      <source>Good for</source>
      <translation>Ideal para</translation>
    </message>
    <message>
      <source>Gradient clipping</source>
      <translation>Recorte de gradiente</translation>
    </message>
    <message>
      <source>Gradient norm</source>
      <translation>Norma del gradiente</translation>
    </message>
    <message>
      <source>Gradients</source>
      <translation>Gradientes</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Grupo</translation>
    </message>
    <message>
      <source>Group: %1</source>
      <translation>Grupo: %1</translation>
    </message>
    <message>
      <source>Grouped by</source>
      <translation>Agrupado por</translation>
    </message>
    <message>
      <source>Groups of rows</source>
      <translation>Grupos de filas</translation>
    </message>
    <message>
      <source>Groups of rows cannot be scored by "{metric}".</source>
      <translation>Los grupos de filas no se pueden evaluar con «{metric}».</translation>
    </message>
    <message>
      <source>Guess: %1</source>
      <translation>Predicción: %1</translation>
    </message>
    <message>
      <source>Half of the queries have up to %1 tokens, and the longest has %2. Passages are not counted here; a finding says if any are cut.</source>
      <translation>La mitad de las consultas tiene hasta %1 tokens y la más larga, %2. Aquí no se cuentan los pasajes; un aviso indica si se recorta alguno.</translation>
    </message>
    <message>
      <source>Half of the rows have up to %1 tokens, and the longest has %2. All fit within the limit of %3.</source>
      <translation>La mitad de las filas tiene hasta %1 tokens y la más larga, %2. Todas caben en el límite de %3.</translation>
    </message>
    <message>
      <source>Half of the rows have up to %1 tokens, and the longest has %2. Long ones are split into pieces of at most %3.</source>
      <translation>La mitad de las filas tiene hasta %1 tokens y la más larga, %2. Las largas se dividen en trozos de %3 como máximo.</translation>
    </message>
    <message>
      <source>Half of the rows have up to %1 tokens, and the longest has %2. The limit of %3 cuts %4 of them and loses %5 % of all tokens.</source>
      <translation>La mitad de las filas tiene hasta %1 tokens y la más larga, %2. El límite de %3 recorta %4 de ellas y pierde el %5 % de los tokens.</translation>
    </message>
    <message>
      <source>Half the memory for activations and several times the speed, with no risk of overflow. It needs an Ampere card or newer.</source>
      <translation>La mitad de memoria para activaciones y varias veces más rápido, sin riesgo de desbordamiento. Requiere una tarjeta Ampere o posterior.</translation>
    </message>
    <message>
      <source>Half the work of BERT</source>
      <translation>Mitad de coste que BERT</translation>
    </message>
    <message>
      <source>Hard negatives</source>
      <translation>Negativos difíciles</translation>
    </message>
    <message>
      <source>Hardware changes how fast a run goes, not what it learns.</source>
      <translation>El hardware cambia la velocidad de una ejecución, no lo que aprende.</translation>
    </message>
    <message>
      <source>Have the model flag the other rows as unsure</source>
      <translation>Que el modelo marque las demás filas como inciertas</translation>
    </message>
    <message>
      <source>Head and tail</source>
      <translation>Inicio y final</translation>
    </message>
    <message>
      <source>Head fitted first</source>
      <translation>Primero la cabeza</translation>
    </message>
    <message>
      <source>Header</source>
      <translation>Cabecera</translation>
    </message>
    <message>
      <source>Held-out fold</source>
      <translation>Pliegue reservado</translation>
    </message>
    <message>
      <source>Help articles → a model that writes like them</source>
      <translation>Artículos de ayuda → un modelo que escribe igual</translation>
    </message>
    <message>
      <source>Hold out a larger fraction, or add such rows to the validation file.</source>
      <translation>Reserve una fracción mayor o añada filas así al archivo de validación.</translation>
    </message>
    <message>
      <source>Hold out whole customers or documents, or the latest rows, if the model is to meet new ones.</source>
      <translation>Reserve clientes o documentos enteros, o las filas más recientes, si el modelo va a encontrarse con otros nuevos.</translation>
    </message>
    <message>
      <source>How a classifier starts: with a random head (plain), or with one that is first fitted on the frozen model's vectors and the labels' names (head_first). Automatic: head_first for a sentence model and few rows with one label each, unless the rate, the length of the run, class weights, frozen layers or LoRA are set.</source>
      <translation>Cómo empieza un clasificador: con una cabeza aleatoria (plain) o con una que se ajusta primero a los vectores del modelo congelado y a los nombres de las etiquetas (head_first). Automático: head_first para un modelo de oraciones y pocas filas con una etiqueta cada una, salvo que se fijen la tasa, la duración de la ejecución, pesos de clase, capas congeladas o LoRA.</translation>
    </message>
    <message>
      <source>How a date such as 03/04/25 is read. Automatic: the only order that fits the whole column.</source>
      <translation>Cómo se lee una fecha como 03/04/25. Automático: el único orden que encaja con toda la columna.</translation>
    </message>
    <message>
      <source>How a quote is written inside quotes; with none, quotes are ordinary text; with single, cells are quoted with apostrophes.</source>
      <translation>Cómo se escribe una comilla dentro de comillas; con none, las comillas son texto normal; con single, las celdas van entre apóstrofos.</translation>
    </message>
    <message>
      <source>How an embedding model makes one vector of a text's tokens. Automatic: as the model's files say, else the mean, or a decoder's last token.</source>
      <translation>Cómo obtiene un modelo de embeddings un solo vector de los tokens de un texto. Automático: según los archivos del modelo; si no, la media o, en un decodificador, el último token.</translation>
    </message>
    <message>
      <source>How long the learning rate rises from 0: below 1 a fraction of the run, else a number of steps.</source>
      <translation>Cuánto dura la subida de la tasa desde 0: si es menor que 1, una fracción de la ejecución; si no, un número de pasos.</translation>
    </message>
    <message>
      <source>How many fixed prompts a chat or language model answers before the first step and at each evaluation. 0 for none.</source>
      <translation>Cuántos prompts fijos responde un modelo de chat o de lenguaje antes del primer paso y en cada evaluación. 0 para ninguno.</translation>
    </message>
    <message>
      <source>How many of the best results of a search by words a reranker puts in order, for each scored query.</source>
      <translation>Cuántos de los mejores resultados de una búsqueda por palabras ordena un reordenador, por cada consulta evaluada.</translation>
    </message>
    <message>
      <source>How many of the latest checkpoints stay on disk, besides the best model.</source>
      <translation>Cuántos de los últimos puntos de control quedan en disco, además del mejor modelo.</translation>
    </message>
    <message>
      <source>How many parts cross-validation cuts the training file into.</source>
      <translation>En cuántas partes divide la validación cruzada el archivo de entrenamiento.</translation>
    </message>
    <message>
      <source>How many passages an embedding model searches at each evaluation: those of the validation queries, and a seeded sample of the rest. Automatic: half as many as there are training pairs, from 300 to 20,000. A test file is always searched whole.</source>
      <translation>Entre cuántos pasajes busca un modelo de embeddings en cada evaluación: los de las consultas de validación y una muestra del resto, según la semilla. Automático: la mitad del número de pares de entrenamiento, de 300 a 20 000. En un archivo de prueba siempre se busca por completo.</translation>
    </message>
    <message>
      <source>How many validation rows the kept chat model answers after training, to be set against their references. 0 for none.</source>
      <translation>Cuántas filas de validación responde el modelo de chat conservado tras entrenar, para compararlas con sus referencias. 0 para ninguna.</translation>
    </message>
    <message>
      <source>How many wrong passages that look right are mined for each pair: by the model itself before training, or for a reranker by their words. Automatic: none, but 4 for a reranker's pairs that have none.</source>
      <translation>Cuántos pasajes incorrectos que parecen correctos se extraen por par: con el propio modelo antes de entrenar o, para un reordenador, por sus palabras. Automático: ninguno, pero 4 para los pares de un reordenador que no tengan.</translation>
    </message>
    <message>
      <source>How often a run on one machine goes on by itself from its last checkpoint after a worker crashes or stalls.</source>
      <translation>Cuántas veces una ejecución en una máquina continúa sola desde su último punto de control si un proceso se cae o se atasca.</translation>
    </message>
    <message>
      <source>How sure the audit is that the label is wrong</source>
      <translation>Certeza de la revisión de que la etiqueta es errónea</translation>
    </message>
    <message>
      <source>How the file uses quotes was judged from its start, and line {line} has a quote that does not fit.</source>
      <translation>El uso de las comillas se dedujo del inicio del archivo, y la línea {line} tiene una comilla que no encaja.</translation>
    </message>
    <message>
      <source>How the layers' matrices are held under LoRA: in the precision of the computation, or in 4 bits as in QLoRA. That takes a quarter of the memory, and changes the result a little.</source>
      <translation>Cómo se mantienen las matrices de las capas con LoRA: en la precisión del cálculo, o en 4 bits como en QLoRA. Esto ocupa la cuarta parte de la memoria y cambia un poco el resultado.</translation>
    </message>
    <message>
      <source>How the learning rate falls after the warm-up.</source>
      <translation>Cómo baja la tasa de aprendizaje tras el calentamiento.</translation>
    </message>
    <message>
      <source>How the settings differ</source>
      <translation>Diferencias de ajustes</translation>
    </message>
    <message>
      <source>How tightly preference tuning holds the model to the one that it started from. A lower value lets it move further.</source>
      <translation>Cuánto ata el ajuste por preferencias el modelo a aquel del que partió. Un valor menor le deja alejarse más.</translation>
    </message>
    <message>
      <source>Hub dataset: owner/name</source>
      <translation>Datos del Hub: autor/nombre</translation>
    </message>
    <message>
      <source>Hub name or folder</source>
      <translation>Nombre del Hub o carpeta</translation>
    </message>
    <message>
      <source>Hundreds of label columns</source>
      <translation>Cientos de columnas de etiquetas</translation>
    </message>
    <message>
      <source>Ideal</source>
      <translation>Ideal</translation>
    </message>
    <message>
      <source>If it came from a host, check that you trust the host. If it is part of a run or a model, copy that again. Otherwise please report this as a bug.</source>
      <translation>Si vino de un host, compruebe que confía en él. Si es parte de una ejecución o de un modelo, cópielo de nuevo. Si no, informe de este error.</translation>
    </message>
    <message>
      <source>If it does, let it hold 0 for a wrong passage and 1 or more for a right one, and name it after the passages in data.label.</source>
      <translation>Si es así, ponga en ella 0 para un pasaje incorrecto y 1 o más para uno correcto, y nómbrela después de los pasajes en data.label.</translation>
    </message>
    <message>
      <source>If it happens again, run "fettle doctor".</source>
      <translation>Si se repite, ejecute «fettle doctor».</translation>
    </message>
    <message>
      <source>If it has moved, give its new place as model.name.</source>
      <translation>Si se ha movido, indique su nueva ubicación en model.name.</translation>
    </message>
    <message>
      <source>If it is a class, set data.unlabelled to keep.</source>
      <translation>Si es una clase, fije data.unlabelled en keep.</translation>
    </message>
    <message>
      <source>If it stays so, change the learning rate, train for longer, or use balanced class weights.</source>
      <translation>Si sigue así, cambie la tasa de aprendizaje, entrene más tiempo o use pesos de clase balanced.</translation>
    </message>
    <message>
      <source>If it stays so, raise the learning rate, train for longer, or add rows that have entities.</source>
      <translation>Si sigue así, aumente la tasa de aprendizaje, entrene más tiempo o añada filas con entidades.</translation>
    </message>
    <message>
      <source>If letters look wrong, set data.encoding, or save the file as UTF-8.</source>
      <translation>Si las letras se ven mal, defina data.encoding o guarde el archivo como UTF-8.</translation>
    </message>
    <message>
      <source>If memory ran out, free some. To check with another Python's ONNX Runtime, name that Python in FETTLE_ONNX_PYTHON; to check without one, set it to none.</source>
      <translation>Si se agotó la memoria, libere algo. Para comprobar con el ONNX Runtime de otro Python, indique ese Python en FETTLE_ONNX_PYTHON; para comprobar sin ninguno, fíjela en none.</translation>
    </message>
    <message>
      <source>If nobody ended it, the system or a scheduler did, most often for lack of memory: see dmesg. "fettle resume" goes on from the last checkpoint.</source>
      <translation>Si nadie lo terminó, fue el sistema o un planificador, casi siempre por falta de memoria: vea dmesg. «fettle resume» continúa desde el último punto de control.</translation>
    </message>
    <message>
      <source>If none of the labels applies to them, set data.unlabelled to keep.</source>
      <translation>Si no les corresponde ninguna etiqueta, fije data.unlabelled en keep.</translation>
    </message>
    <message>
      <source>If one of them does hold the labels, set data.label to it. To label the file, use fettle predict.</source>
      <translation>Si una de ellas sí contiene las etiquetas, indíquela en data.label. Para etiquetar el archivo, use fettle predict.</translation>
    </message>
    <message>
      <source>If only the date differs, that seldom matters. Otherwise, apply the template yourself and send the text to llama.cpp's route /completion.</source>
      <translation>Si solo cambia la fecha, rara vez importa. Si no, aplique usted la plantilla y envíe el texto a la ruta /completion de llama.cpp.</translation>
    </message>
    <message>
      <source>If that column does hold the labels, set data.label to it.</source>
      <translation>Si esa columna sí contiene las etiquetas, indíquela en data.label.</translation>
    </message>
    <message>
      <source>If that format rounds the weights, choose one that rounds less. To get the files in spite of this, add --allow-disagreement.</source>
      <translation>Si ese formato redondea los pesos, elija uno que redondee menos. Para obtener los archivos de todos modos, añada --allow-disagreement.</translation>
    </message>
    <message>
      <source>If that is a file, free some space on its disk, and run the command again.</source>
      <translation>Si es un archivo, libere espacio en su disco y vuelva a ejecutar el comando.</translation>
    </message>
    <message>
      <source>If that is wrong, name the columns, with data.text, data.text_pair and data.label.</source>
      <translation>Si no es correcto, indique las columnas con data.text, data.text_pair y data.label.</translation>
    </message>
    <message>
      <source>If the apostrophes are part of the texts, set data.verbatim.</source>
      <translation>Si los apóstrofos forman parte de los textos, active data.verbatim.</translation>
    </message>
    <message>
      <source>If the file numbers them otherwise, name them in its order with data.label_names.</source>
      <translation>Si el archivo las numera de otro modo, nómbrelas en su orden con data.label_names.</translation>
    </message>
    <message>
      <source>If the rare labels matter, use balanced class weights, and judge by macro F1.</source>
      <translation>Si importan las etiquetas raras, use pesos de clase balanced y juzgue por el F1 macro.</translation>
    </message>
    <message>
      <source>If they are not annotated yet, set data.unlabelled to skip.</source>
      <translation>Si aún no están anotadas, fije data.unlabelled en skip.</translation>
    </message>
    <message>
      <source>If they are the rest of a text, put quotes around that text.</source>
      <translation>Si son el resto de un texto, ponga ese texto entre comillas.</translation>
    </message>
    <message>
      <source>If they cover the wrong words, set data.offsets.</source>
      <translation>Si abarcan las palabras equivocadas, defina data.offsets.</translation>
    </message>
    <message>
      <source>If they mean the same, merge them in the inspector.</source>
      <translation>Si significan lo mismo, únalos en el inspector.</translation>
    </message>
    <message>
      <source>If they mean the same, rename it to that in the inspector.</source>
      <translation>Si significan lo mismo, renómbrela así en el inspector.</translation>
    </message>
    <message>
      <source>If they mean the same, set data.merge_labels.</source>
      <translation>Si significan lo mismo, active data.merge_labels.</translation>
    </message>
    <message>
      <source>If those lines are data, give them as many cells as the other rows.</source>
      <translation>Si esas líneas son datos, deles tantas celdas como a las demás filas.</translation>
    </message>
    <message>
      <source>If tokenizer.json is right, set "tokenizer_class" to "PreTrainedTokenizerFast" in tokenizer_config.json.</source>
      <translation>Si tokenizer.json es correcto, fije «tokenizer_class» en «PreTrainedTokenizerFast» en tokenizer_config.json.</translation>
    </message>
    <message>
      <source>If tokenizer.json is the right one, set "tokenizer_class" to "PreTrainedTokenizerFast" in tokenizer_config.json.</source>
      <translation>Si el correcto es tokenizer.json, fije «tokenizer_class» en «PreTrainedTokenizerFast» en tokenizer_config.json.</translation>
    </message>
    <message>
      <source>If you meant that folder, correct the name. A name that is no folder's is looked for on the Hub.</source>
      <translation>Si se refería a esa carpeta, corrija el nombre. Un nombre que no es de ninguna carpeta se busca en el Hub.</translation>
    </message>
    <message>
      <source>If you use Ollama, compare its TEMPLATE with chat_template.jinja. llama.cpp reads the model's own.</source>
      <translation>Si usa Ollama, compare su TEMPLATE con chat_template.jinja. llama.cpp lee la del propio modelo.</translation>
    </message>
    <message>
      <source>Import the Trainer flags along with the file, or set them yourself.</source>
      <translation>Importe los argumentos de Trainer junto con el archivo o defínalas usted.</translation>
    </message>
    <message>
      <source>In 4 bits</source>
      <translation>En 4 bits</translation>
    </message>
    <message>
      <source>In the column {column}, {count|# row has|# rows have} no date that reads like the others. The first has "{cell}".</source>
      <translation>En la columna {column}, {count|# fila no tiene|# filas no tienen} una fecha que se lea como las demás. La primera tiene «{cell}».</translation>
    </message>
    <message>
      <source>In {count} {count|row|rows} the chosen and the rejected answer are equal, first on line {line}. Such a pair teaches nothing, and counts as wrong in the reward accuracy.</source>
      <translation>En {count} {count|fila|filas}, la respuesta elegida y la rechazada son iguales, por primera vez en la línea {line}. Un par así no enseña nada y cuenta como error en la exactitud de recompensa.</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Entrada</translation>
    </message>
    <message>
      <source>Input after the prompt</source>
      <translation>Entrada tras el prompt</translation>
    </message>
    <message>
      <source>Input {index} has more than the {limit} tokens that the model reads.</source>
      <translation>La entrada {index} supera los {limit} tokens que lee el modelo.</translation>
    </message>
    <message>
      <source>Install Fettle on {host}</source>
      <translation>Instalar Fettle en {host}</translation>
    </message>
    <message>
      <source>Install Fettle there</source>
      <translation>Instalar Fettle allí</translation>
    </message>
    <message>
      <source>Install OpenSSH's client, or name the command in FETTLE_SSH.</source>
      <translation>Instale el cliente de OpenSSH o indique el comando en FETTLE_SSH.</translation>
    </message>
    <message>
      <source>Install from a package…</source>
      <translation>Instalar desde un paquete…</translation>
    </message>
    <message>
      <source>Install it from a package on the Devices page, or run "./run build" here.</source>
      <translation>Instálelo desde un paquete en la página Dispositivos, o ejecute "./run build" aquí.</translation>
    </message>
    <message>
      <source>Install it from the Devices page, or give its path there in FETTLE_REMOTE.</source>
      <translation>Instálelo desde la página Dispositivos o indique en FETTLE_REMOTE su ruta en el host.</translation>
    </message>
    <message>
      <source>Install the system's packages of ONNX and protobuf, or install Fettle again.</source>
      <translation>Instale los paquetes de ONNX y protobuf del sistema o reinstale Fettle.</translation>
    </message>
    <message>
      <source>Install this version from the Devices page. The other one stays as it is.</source>
      <translation>Instale esta versión desde la página Dispositivos. La otra queda como está.</translation>
    </message>
    <message>
      <source>Installing puts Fettle and LibTorch into your home folder there, and needs no root.</source>
      <translation>La instalación pone Fettle y LibTorch en su carpeta personal del host y no requiere root.</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>Interrumpida</translation>
    </message>
    <message>
      <source>It answered each fold of these rows after being fitted on the others.</source>
      <translation>Respondió cada pliegue de estas filas tras ajustarse con los demás.</translation>
    </message>
    <message>
      <source>It fits with LoRA and model.quantization set to nf4, which holds the frozen weights in 4 bits. That changes the result a little.</source>
      <translation>Cabe con LoRA y model.quantization en nf4, que mantiene los pesos congelados en 4 bits. Esto cambia un poco el resultado.</translation>
    </message>
    <message>
      <source>It fits with LoRA.</source>
      <translation>Cabe con LoRA.</translation>
    </message>
    <message>
      <source>It fits with other settings.</source>
      <translation>Cabe con otros ajustes.</translation>
    </message>
    <message>
      <source>It is not clear which part of "{name}" is meant. It has: {splits}.</source>
      <translation>No está claro qué parte de «{name}» se quiere. Tiene: {splits}.</translation>
    </message>
    <message>
      <source>It is not known which texts were cut. {cause}</source>
      <translation>No se sabe qué textos se recortaron. {cause}</translation>
    </message>
    <message>
      <source>It needs corpus.jsonl, queries.jsonl, and judgements in qrels/train.tsv, dev.tsv or test.tsv.</source>
      <translation>Necesita corpus.jsonl, queries.jsonl y juicios de relevancia en qrels/train.tsv, dev.tsv o test.tsv.</translation>
    </message>
    <message>
      <source>It suggests one class for each text. Several labels and scores are given under Rows.</source>
      <translation>Sugiere una clase por texto. Las etiquetas múltiples y las puntuaciones se asignan en Filas.</translation>
    </message>
    <message>
      <source>It takes {expected}.</source>
      <translation>Admite: {expected}.</translation>
    </message>
    <message>
      <source>It was moved or deleted there. What has been copied to this machine can still be read.</source>
      <translation>Se movió o se eliminó allí. Lo que se copió a esta máquina aún puede leerse.</translation>
    </message>
    <message>
      <source>It was probably made for another language. Choose a multilingual model.</source>
      <translation>Probablemente se hizo para otro idioma. Elija un modelo multilingüe.</translation>
    </message>
    <message>
      <source>Its data, label edits and runs stay.</source>
      <translation>Sus datos, cambios de etiquetas y ejecuciones se conservan.</translation>
    </message>
    <message>
      <source>Its folder "model" has been moved or deleted. Put it back, or clone the run.</source>
      <translation>Su carpeta «model» se ha movido o eliminado. Devuélvala a su sitio o clone la ejecución.</translation>
    </message>
    <message>
      <source>Its history keeps the earlier files. For another kind of model, choose another name.</source>
      <translation>Su historial conserva los archivos anteriores. Para otro tipo de modelo, elija otro nombre.</translation>
    </message>
    <message>
      <source>Its settings are in {path}, under "unreadable_draft".</source>
      <translation>Sus ajustes están en {path}, bajo «unreadable_draft».</translation>
    </message>
    <message>
      <source>Its weights are probably damaged. Download or copy it again.</source>
      <translation>Probablemente sus pesos están dañados. Vuelva a descargarlo o copiarlo.</translation>
    </message>
    <message>
      <source>Jobs</source>
      <translation>Trabajos</translation>
    </message>
    <message>
      <source>Jobs: %1 running</source>
      <translation>Trabajos: %1 en curso</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>Mantener</translation>
    </message>
    <message>
      <source>Keep by name…</source>
      <translation>Mantener con nombre…</translation>
    </message>
    <message>
      <source>Keep one judgement for each query and document.</source>
      <translation>Conserve un solo juicio por consulta y documento.</translation>
    </message>
    <message>
      <source>Keep one of each such two rows. Together they cancel out.</source>
      <translation>Conserve una de cada dos filas así. Juntas se anulan.</translation>
    </message>
    <message>
      <source>Keep only the turns' own words, or give a template that just joins the texts as model.chat_template.</source>
      <translation>Conserve solo las palabras de los turnos, o indique como model.chat_template una plantilla que solo una los textos.</translation>
    </message>
    <message>
      <source>Keep the file's columns</source>
      <translation>Mantener las columnas del archivo</translation>
    </message>
    <message>
      <source>Keep them</source>
      <translation>Mantenerlas</translation>
    </message>
    <message>
      <source>Keep them if each answer is a good one.</source>
      <translation>Manténgalas si todas las respuestas son buenas.</translation>
    </message>
    <message>
      <source>Keep this reading</source>
      <translation>Dejar así</translation>
    </message>
    <message>
      <source>Keeps apostrophes, and looks for no exports, total rows, markers or thousands separators. Automatic: only for a run of format 1, or for label edits that were made on such a reading.</source>
      <translation>Conserva los apóstrofos y no busca exportaciones, filas de totales, marcadores ni separadores de miles. Automático: solo para una ejecución de formato 1 o para cambios de etiquetas hechos sobre esa lectura.</translation>
    </message>
    <message>
      <source>Keeps only each layer's input and computes the rest again for the backward pass: a third slower, and far less memory. Automatic: for a decoder, if that is the fastest way to fit.</source>
      <translation>Conserva solo la entrada de cada capa y recalcula el resto en la pasada hacia atrás: un tercio más lento y mucha menos memoria. Automático: para un decodificador, si es la forma más rápida de que quepa.</translation>
    </message>
    <message>
      <source>Keeps the optimizer's state in main memory and updates it there. Automatic: for a decoder, if that is the fastest way to fit.</source>
      <translation>Mantiene el estado del optimizador en la memoria principal y lo actualiza allí. Automático: para un decodificador, si es la forma más rápida de que quepa.</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>Guardada</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>Atajos de teclado</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Teclas</translation>
    </message>
    <message>
      <source>Kinds of mistakes</source>
      <translation>Clases de errores</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Etiqueta</translation>
    </message>
    <message>
      <source>Label a file…</source>
      <translation>Etiquetar archivo…</translation>
    </message>
    <message>
      <source>Label a pile of texts quickly</source>
      <translation>Etiquetar rápido muchos textos</translation>
    </message>
    <message>
      <source>Label column</source>
      <translation>Columna de etiqueta</translation>
    </message>
    <message>
      <source>Label edits</source>
      <translation>Cambios de etiquetas</translation>
    </message>
    <message>
      <source>Label more texts first.</source>
      <translation>Etiquete antes más textos.</translation>
    </message>
    <message>
      <source>Label more texts, then start.</source>
      <translation>Etiquete más textos y luego inicie.</translation>
    </message>
    <message>
      <source>Label names</source>
      <translation>Nombres de etiquetas</translation>
    </message>
    <message>
      <source>Label smoothing</source>
      <translation>Suavizar etiquetas</translation>
    </message>
    <message>
      <source>Label some rows: "Label texts" in the window, or fettle suggest, chooses those to start with. If one of these columns does hold the labels, set data.label to it. For prompts with answers, set data.task to chat, and for plain text to language_modeling.</source>
      <translation>Etiquete algunas filas: «Etiquetar textos» en la ventana, o fettle suggest, elige por cuáles empezar. Si una de estas columnas sí contiene las etiquetas, indíquela en data.label. Para prompts con respuestas, fije data.task en chat, y para texto plano, en language_modeling.</translation>
    </message>
    <message>
      <source>Label texts</source>
      <translation>Etiquetar textos</translation>
    </message>
    <message>
      <source>Label them, or set data.unlabelled to skip. If the marker is a class of its own, set it to keep.</source>
      <translation>Etiquételas o fije data.unlabelled en skip. Si el marcador es una clase propia, fije la opción en keep.</translation>
    </message>
    <message>
      <source>Label these texts</source>
      <translation>Etiquetar estos textos</translation>
    </message>
    <message>
      <source>Label {file}</source>
      <translation>Etiquetar {file}</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Etiquetas</translation>
    </message>
    <message>
      <source>Labels and tokens were checked before, so this is a bug or a failing card. Run "fettle selftest {device}", and report it with {log}.</source>
      <translation>Las etiquetas y los tokens ya se comprobaron, así que es un error del programa o una tarjeta averiada. Ejecute «fettle selftest {device}» y notifíquelo con {log}.</translation>
    </message>
    <message>
      <source>Labels in doubt: {suspects} of {rows}.</source>
      <translation>Etiquetas dudosas: {suspects} de {rows}.</translation>
    </message>
    <message>
      <source>Labels that go together</source>
      <translation>Etiquetas que van juntas</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Languages</source>
      <translation>Idiomas</translation>
    </message>
    <message>
      <source>Last token</source>
      <translation>Último token</translation>
    </message>
    <message>
      <source>Launch scripts</source>
      <translation>Scripts de inicio</translation>
    </message>
    <message>
      <source>Lay out the map</source>
      <translation>Trazar el mapa</translation>
    </message>
    <message>
      <source>Layer-wise decay</source>
      <translation>Decaimiento por capa</translation>
    </message>
    <message>
      <source>Laying out the map</source>
      <translation>Trazando el mapa</translation>
    </message>
    <message>
      <source>Learn as plain text</source>
      <translation>Aprender como texto plano</translation>
    </message>
    <message>
      <source>Learning from the labels</source>
      <translation>Aprendiendo de las etiquetas</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
      <source>Learnt nothing</source>
      <translation>No aprendió</translation>
    </message>
    <message>
      <source>Leave an empty line after each sentence, or add a column with its number.</source>
      <translation>Deje una línea vacía tras cada oración o añada una columna con su número.</translation>
    </message>
    <message>
      <source>Leave hardware.cuda_graphs automatic, or choose the sharding none or zero1.</source>
      <translation>Deje hardware.cuda_graphs en automático, o elija el reparto none o zero1.</translation>
    </message>
    <message>
      <source>Leave hardware.cuda_graphs automatic.</source>
      <translation>Deje hardware.cuda_graphs en automático.</translation>
    </message>
    <message>
      <source>Leave out --explain.</source>
      <translation>Omita --explain.</translation>
    </message>
    <message>
      <source>Leave out --role.</source>
      <translation>Omita --role.</translation>
    </message>
    <message>
      <source>Leave out --test, or score a file with "fettle evaluate --out" and give that folder.</source>
      <translation>Omita --test, o evalúe un archivo con «fettle evaluate --out» e indique esa carpeta.</translation>
    </message>
    <message>
      <source>Leave out ragged rows</source>
      <translation>Omitir filas irregulares</translation>
    </message>
    <message>
      <source>Leaves out rows that have more cells than the header, and dialogues that cannot be read or whose turns are out of order.</source>
      <translation>Omite las filas con más celdas que la cabecera y los diálogos ilegibles o con los turnos desordenados.</translation>
    </message>
    <message>
      <source>Length (characters)</source>
      <translation>Longitud (caracteres)</translation>
    </message>
    <message>
      <source>Lengths</source>
      <translation>Longitudes</translation>
    </message>
    <message>
      <source>Lengths need readable data and a model.</source>
      <translation>Las longitudes requieren datos legibles y un modelo.</translation>
    </message>
    <message>
      <source>Let the run finish, or resume it.</source>
      <translation>Deje que la ejecución termine o reanúdela.</translation>
    </message>
    <message>
      <source>Let the user and the assistant take turns, and leave out a system turn if the model takes none.</source>
      <translation>Haga que el usuario y el asistente se alternen, y omita el turno de sistema si el modelo no lo admite.</translation>
    </message>
    <message>
      <source>LibTorch could not be fetched.</source>
      <translation>No se pudo descargar LibTorch.</translation>
    </message>
    <message>
      <source>LibTorch is ready.</source>
      <translation>LibTorch está listo.</translation>
    </message>
    <message>
      <source>LibTorch {version} was not found. Fettle needs that very version.</source>
      <translation>No se encontró LibTorch {version}. Fettle necesita justo esa versión.</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>Licencia</translation>
    </message>
    <message>
      <source>Light or dark</source>
      <translation>Claro u oscuro</translation>
    </message>
    <message>
      <source>Like bf16, for older cards. A step that overflows is skipped.</source>
      <translation>Como bf16, para tarjetas antiguas. Un paso que se desborda se omite.</translation>
    </message>
    <message>
      <source>Like “%1”</source>
      <translation>Similares a «%1»</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>Línea</translation>
    </message>
    <message>
      <source>Line %1</source>
      <translation>Línea %1</translation>
    </message>
    <message>
      <source>Line {line} could be the columns' names or a row of data.</source>
      <translation>La línea {line} podría contener los nombres de las columnas o una fila de datos.</translation>
    </message>
    <message>
      <source>Line {line} does not have exactly one label, and the task is single_label.</source>
      <translation>La línea {line} no tiene exactamente una etiqueta y la tarea es single_label.</translation>
    </message>
    <message>
      <source>Line {line} has a field that is not right: {name}.</source>
      <translation>La línea {line} tiene un campo incorrecto: {name}.</translation>
    </message>
    <message>
      <source>Line {line} has an entity of the type "{type}", which training never has.</source>
      <translation>La línea {line} tiene una entidad del tipo «{type}», que nunca aparece en el entrenamiento.</translation>
    </message>
    <message>
      <source>Line {line} has more cells than the limit of {limit}.</source>
      <translation>La línea {line} supera el límite de {limit} celdas.</translation>
    </message>
    <message>
      <source>Line {line} has the label "{value}", which the file of label names does not cover.</source>
      <translation>La línea {line} tiene la etiqueta «{value}», que no figura en el archivo de nombres de etiquetas.</translation>
    </message>
    <message>
      <source>Line {line} is neither a JSON string with a query nor an object with a "query".</source>
      <translation>La línea {line} no es una cadena JSON con una consulta ni un objeto con «query».</translation>
    </message>
    <message>
      <source>Line {line} is neither a JSON string, a list of two, nor an object with a "text".</source>
      <translation>La línea {line} no es una cadena JSON, ni una lista de dos, ni un objeto con "text".</translation>
    </message>
    <message>
      <source>Line {line} is not a dialogue that can be read.</source>
      <translation>La línea {line} no es un diálogo legible.</translation>
    </message>
    <message>
      <source>Line {line} is not a prompt.</source>
      <translation>La línea {line} no es un prompt.</translation>
    </message>
    <message>
      <source>Line {line} is not valid JSON: {detail}.</source>
      <translation>La línea {line} no es JSON válido: {detail}.</translation>
    </message>
    <message>
      <source>Line {line} is not {wanted}.</source>
      <translation>La línea {line} no es {wanted}.</translation>
    </message>
    <message>
      <source>Line {line} sums up the other rows, and is left out.</source>
      <translation>La línea {line} resume las demás filas y se omite.</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>Lineal</translation>
    </message>
    <message>
      <source>Lines {lines}</source>
      <translation>Líneas {lines}</translation>
    </message>
    <message>
      <source>List each GPU once.</source>
      <translation>Indique cada GPU una sola vez.</translation>
    </message>
    <message>
      <source>List only GPUs, or only CPU workers.</source>
      <translation>Indique solo GPU o solo procesos de CPU.</translation>
    </message>
    <message>
      <source>LoRA adapts</source>
      <translation>LoRA adapta</translation>
    </message>
    <message>
      <source>LoRA alpha</source>
      <translation>Alfa de LoRA</translation>
    </message>
    <message>
      <source>LoRA rank</source>
      <translation>Rango de LoRA</translation>
    </message>
    <message>
      <source>LoRA trains %1 M.</source>
      <translation>LoRA entrena %1 M.</translation>
    </message>
    <message>
      <source>LoRA's options are given, but model.tuning is full.</source>
      <translation>Se indican opciones de LoRA, pero model.tuning es full.</translation>
    </message>
    <message>
      <source>Load it in Python, and save the model with save_pretrained().</source>
      <translation>Cárguelo en Python y guarde el modelo con save_pretrained().</translation>
    </message>
    <message>
      <source>Loading the model…</source>
      <translation>Cargando el modelo…</translation>
    </message>
    <message>
      <source>Loading…</source>
      <translation>Cargando…</translation>
    </message>
    <message>
      <source>Loads the model that the run started from, which takes as much memory again.</source>
      <translation>Carga el modelo del que partió la ejecución, lo que ocupa otro tanto de memoria.</translation>
    </message>
    <message>
      <source>Log</source>
      <comment>logarithmic scale</comment>
      <translation>Log</translation>
    </message>
    <message>
      <source>Logarithmic scale</source>
      <translation>Escala logarítmica</translation>
    </message>
    <message>
      <source>Logs</source>
      <translation>Registros</translation>
    </message>
    <message>
      <source>Long documents on small cards</source>
      <translation>Documentos largos en tarjetas pequeñas</translation>
    </message>
    <message>
      <source>Long texts and code</source>
      <translation>Textos largos y código</translation>
    </message>
    <message>
      <source>Long texts keep</source>
      <translation>Parte conservada</translation>
    </message>
    <message>
      <source>Look at that rank's own output, and check that all machines share the run folder. If it is only slow to start, set FETTLE_JOIN_SECONDS to a longer wait.</source>
      <translation>Mire la salida de ese rango y compruebe que todas las máquinas comparten la carpeta de la ejecución. Si solo tarda en iniciarse, fije una espera mayor en FETTLE_JOIN_SECONDS.</translation>
    </message>
    <message>
      <source>Look at that row, and set data.offsets.</source>
      <translation>Examine esa fila y defina data.offsets.</translation>
    </message>
    <message>
      <source>Look at the other workers' logs, then at the firewall and MASTER_ADDR.</source>
      <translation>Mire los registros de los demás procesos, y luego el cortafuegos y MASTER_ADDR.</translation>
    </message>
    <message>
      <source>Look for Xid lines in dmesg, check its cooling and power, and resume on other cards.</source>
      <translation>Busque líneas Xid en dmesg, revise la refrigeración y la alimentación, y reanude en otras tarjetas.</translation>
    </message>
    <message>
      <source>Look for a line break in a text that is not in quotes.</source>
      <translation>Busque un salto de línea en un texto sin comillas.</translation>
    </message>
    <message>
      <source>Look there for a missing or surplus comma, bracket or straight quote.</source>
      <translation>Busque ahí una coma, un corchete, una llave o una comilla recta que falte o sobre.</translation>
    </message>
    <message>
      <source>Look whether the rows from there on are whole. If they are not, set data.quoting.</source>
      <translation>Compruebe si las filas están completas a partir de ahí. Si no, defina data.quoting.</translation>
    </message>
    <message>
      <source>Look whether the word before belongs to the entity. If it does not, write B in place of I.</source>
      <translation>Compruebe si la palabra anterior pertenece a la entidad. Si no, escriba B en lugar de I.</translation>
    </message>
    <message>
      <source>Look whether those spans cover the right words.</source>
      <translation>Compruebe si esos fragmentos abarcan las palabras correctas.</translation>
    </message>
    <message>
      <source>Look-up</source>
      <translation>Diccionario</translation>
    </message>
    <message>
      <source>Looking at the model…</source>
      <translation>Examinando el modelo…</translation>
    </message>
    <message>
      <source>Looking for devices…</source>
      <translation>Buscando dispositivos…</translation>
    </message>
    <message>
      <source>Looking up the phrases that are tagged in the training rows</source>
      <translation>Buscar las expresiones marcadas en las filas de entrenamiento</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>Pérdida</translation>
    </message>
    <message>
      <source>Lower --max-new-tokens, shorten the prompt, or set hardware.precision to bf16 on a GPU.</source>
      <translation>Reduzca --max-new-tokens, acorte el prompt o, en una GPU, fije hardware.precision en bf16.</translation>
    </message>
    <message>
      <source>Lower data.fold, or raise data.folds.</source>
      <translation>Reduzca data.fold o aumente data.folds.</translation>
    </message>
    <message>
      <source>Lower it to {limit}, or choose a model for long texts, such as ModernBERT.</source>
      <translation>Bájelo a {limit} o elija un modelo para textos largos, como ModernBERT.</translation>
    </message>
    <message>
      <source>Lower model.frozen_layers.</source>
      <translation>Reduzca model.frozen_layers.</translation>
    </message>
    <message>
      <source>Lowers it</source>
      <translation>Lo reduce</translation>
    </message>
    <message>
      <source>Machine</source>
      <translation>Máquina</translation>
    </message>
    <message>
      <source>Machines</source>
      <translation>Máquinas</translation>
    </message>
    <message>
      <source>Macro F1</source>
      <translation>F1 macro</translation>
    </message>
    <message>
      <source>Make it public</source>
      <translation>Hacerlo público</translation>
    </message>
    <message>
      <source>Make one that may write, in your account's settings on the Hub. Then set HF_TOKEN to it, or run "hf auth login".</source>
      <translation>Cree uno con permiso de escritura en los ajustes de su cuenta del Hub. Luego asígnelo a HF_TOKEN o ejecute «hf auth login».</translation>
    </message>
    <message>
      <source>Makes some classes count more in the loss; balanced favours the rare ones. For a multi-label task they weigh each label's positive rows.</source>
      <translation>Hace que algunas clases cuenten más en la pérdida; balanced favorece a las raras. En tareas multietiqueta ponderan las filas positivas de cada etiqueta.</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>Manual</translation>
    </message>
    <message>
      <source>Many classes: intents or topics</source>
      <translation>Muchas clases: intenciones o temas</translation>
    </message>
    <message>
      <source>Many pairs share a text, and no step may hold one twice. So a step has {mean} pairs on average, in place of {batch_size}.</source>
      <translation>Muchos pares comparten un texto, y ningún paso puede contenerlo dos veces. Por eso un paso tiene {mean} pares de media, en lugar de {batch_size}.</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <source>Map of the texts</source>
      <translation>Mapa de los textos</translation>
    </message>
    <message>
      <source>Margin</source>
      <translation>Margen</translation>
    </message>
    <message>
      <source>Mask %1: %2</source>
      <translation>Máscara %1: %2</translation>
    </message>
    <message>
      <source>Masked share</source>
      <translation>Parte enmascarada</translation>
    </message>
    <message>
      <source>Maximum length</source>
      <translation>Longitud máxima</translation>
    </message>
    <message>
      <source>Maximum of the tokens</source>
      <translation>Máximo de los tokens</translation>
    </message>
    <message>
      <source>Mean and spread over seeds</source>
      <translation>Media y dispersión entre semillas</translation>
    </message>
    <message>
      <source>Mean error</source>
      <translation>Error medio</translation>
    </message>
    <message>
      <source>Mean of the tokens</source>
      <translation>Media de los tokens</translation>
    </message>
    <message>
      <source>Mean squared error</source>
      <translation>Error cuadrático medio</translation>
    </message>
    <message>
      <source>Mean value</source>
      <translation>Media</translation>
    </message>
    <message>
      <source>Median value</source>
      <translation>Mediana</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Memoria</translation>
    </message>
    <message>
      <source>Memory per device</source>
      <translation>Memoria por dispositivo</translation>
    </message>
    <message>
      <source>Memory ran out at step {step}, so micro-batches now hold at most {tokens} tokens.</source>
      <translation>Se agotó la memoria en el paso {step}, así que los microlotes tienen ahora como máximo {tokens} tokens.</translation>
    </message>
    <message>
      <source>Memory ran out for a single answer.</source>
      <translation>Se agotó la memoria con una sola respuesta.</translation>
    </message>
    <message>
      <source>Memory ran out, with nothing left to split: {detail}</source>
      <translation>Se agotó la memoria y no queda nada que dividir: {detail}</translation>
    </message>
    <message>
      <source>Mend it, or give another template as model.chat_template.</source>
      <translation>Corríjala o indique otra plantilla en model.chat_template.</translation>
    </message>
    <message>
      <source>Mend or remove such rows. Their answers are empty, and count as wrong where they are scored.</source>
      <translation>Corrija o quite esas filas. Sus respuestas quedan vacías y cuentan como erróneas al evaluarlas.</translation>
    </message>
    <message>
      <source>Mend or remove that line.</source>
      <translation>Corrija o quite esa línea.</translation>
    </message>
    <message>
      <source>Mend those rows to have them trained on.</source>
      <translation>Corrija esas filas para entrenar con ellas.</translation>
    </message>
    <message>
      <source>Mend those rows, or give another template as model.chat_template. If their turns are out of order, data.skip_ragged leaves them out.</source>
      <translation>Corrija esas filas o indique otra plantilla en model.chat_template. Si sus turnos están desordenados, data.skip_ragged las omite.</translation>
    </message>
    <message>
      <source>Mend those rows, or set data.unlabelled to skip.</source>
      <translation>Corrija esas filas o fije data.unlabelled en skip.</translation>
    </message>
    <message>
      <source>Mend what is marked in red, then start.</source>
      <translation>Corrija lo marcado en rojo antes de iniciar.</translation>
    </message>
    <message>
      <source>Mend what the trials report, or allow more minutes.</source>
      <translation>Corrija lo que indican los ensayos o conceda más minutos.</translation>
    </message>
    <message>
      <source>Merge it with its base: load it with peft, then call merge_and_unload() and save_pretrained().</source>
      <translation>Únalo con su modelo base: cárguelo con peft y llame a merge_and_unload() y save_pretrained().</translation>
    </message>
    <message>
      <source>Merge look-alike labels</source>
      <translation>Unir etiquetas parecidas</translation>
    </message>
    <message>
      <source>Merge them</source>
      <translation>Unirlos</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>Mensaje</translation>
    </message>
    <message>
      <source>Micro F1</source>
      <translation>F1 micro</translation>
    </message>
    <message>
      <source>Micro-batch tokens</source>
      <translation>Tokens por microlote</translation>
    </message>
    <message>
      <source>Minimum confidence</source>
      <translation>Confianza mínima</translation>
    </message>
    <message>
      <source>Mining hard negatives…</source>
      <translation>Extrayendo negativos difíciles…</translation>
    </message>
    <message>
      <source>Minutes</source>
      <translation>Minutos</translation>
    </message>
    <message>
      <source>Minutes after which a checkpoint is saved; 0 for never. Stopping always saves one.</source>
      <translation>Minutos tras los que se guarda un punto de control; 0 para nunca. Al detener siempre se guarda uno.</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>No detectada</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Error</translation>
    </message>
    <message>
      <source>Mistakes</source>
      <translation>Errores</translation>
    </message>
    <message>
      <source>Mistakes: %1</source>
      <translation>Errores: %1</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>Mes primero</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>Más opciones</translation>
    </message>
    <message>
      <source>Most confused</source>
      <translation>Más confundidas</translation>
    </message>
    <message>
      <source>Move the selected runs, with their models, to the trash? Running ones stay.</source>
      <translation>¿Mover a la papelera las ejecuciones seleccionadas y sus modelos? Las que están en curso se quedan.</translation>
    </message>
    <message>
      <source>Move this to the trash, with all its runs and their models?</source>
      <translation>¿Mover esto a la papelera, con todas sus ejecuciones y sus modelos?</translation>
    </message>
    <message>
      <source>Move to the trash</source>
      <translation>Mover a la papelera</translation>
    </message>
    <message>
      <source>Multi-label</source>
      <translation>Multietiqueta</translation>
    </message>
    <message>
      <source>Multiplies an embedding model's similarities before the softmax; it is one over the temperature. Automatic: 20, or 1 for a model that compares unnormalized vectors by their dot product.</source>
      <translation>Multiplica las similitudes de un modelo de embeddings antes del softmax; es el inverso de la temperatura. Automático: 20, o 1 para un modelo que compara vectores sin normalizar por su producto escalar.</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Name a checkpoint, such as {model}.</source>
      <translation>Indique un punto de control, como {model}.</translation>
    </message>
    <message>
      <source>Name a fine-tuned model on the Hub or in a folder, and a file with labels. The scores appear here.</source>
      <translation>Indique un modelo ajustado, del Hub o de una carpeta, y un archivo con etiquetas. Las puntuaciones aparecerán aquí.</translation>
    </message>
    <message>
      <source>Name an embedding model or a reranker, or say which it is by setting data.task.</source>
      <translation>Indique un modelo de embeddings o un reordenador, o diga cuál es definiendo data.task.</translation>
    </message>
    <message>
      <source>Name at least two classes. Fettle then shows the texts to label.</source>
      <translation>Indique al menos dos clases. Fettle mostrará entonces los textos que etiquetar.</translation>
    </message>
    <message>
      <source>Name both columns, with --text and --text-pair.</source>
      <translation>Indique ambas columnas, con --text y --text-pair.</translation>
    </message>
    <message>
      <source>Name for the current set-up</source>
      <translation>Nombre de la preparación actual</translation>
    </message>
    <message>
      <source>Name that folder: {model}.</source>
      <translation>Indique esa carpeta: {model}.</translation>
    </message>
    <message>
      <source>Name the classes and label some texts, on the Labels page.</source>
      <translation>Indique las clases y etiquete algunos textos en la página Etiquetas.</translation>
    </message>
    <message>
      <source>Name the classes, and Fettle asks about the texts that teach it most.</source>
      <translation>Indique las clases y Fettle preguntará por los textos de los que más aprende.</translation>
    </message>
    <message>
      <source>Name the prompt's column in data.text, or let both texts start with the same prompt. Or turn on data.skip_ragged to leave those rows out.</source>
      <translation>Indique la columna del prompt en data.text o haga que ambos textos empiecen por el mismo prompt. O active data.skip_ragged para omitir esas filas.</translation>
    </message>
    <message>
      <source>Name the two in data.label, the chosen one first.</source>
      <translation>Indique las dos en data.label, primero la elegida.</translation>
    </message>
    <message>
      <source>Names, products or personal data in texts</source>
      <translation>Nombres, productos o datos personales en textos</translation>
    </message>
    <message>
      <source>New label</source>
      <translation>Nueva etiqueta</translation>
    </message>
    <message>
      <source>New run</source>
      <translation>Nueva ejecución</translation>
    </message>
    <message>
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <source>No NVIDIA GPU was found. On a CPU, one worker is usually the fastest, since it uses every core.</source>
      <translation>No se encontró ninguna GPU NVIDIA. En CPU, un solo proceso suele ser lo más rápido, pues usa todos los núcleos.</translation>
    </message>
    <message>
      <source>No column holds spans, or a tag for each word. The file's columns are: {listed}.</source>
      <translation>Ninguna columna contiene fragmentos ni una marca por palabra. Las columnas del archivo son: {listed}.</translation>
    </message>
    <message>
      <source>No column looks right for {option}. The file's columns are: {listed}.</source>
      <translation>Ninguna columna parece adecuada para {option}. Las columnas del archivo son: {listed}.</translation>
    </message>
    <message>
      <source>No connection to %1. The run will be told to stop once the connection is back.</source>
      <translation>Sin conexión con %1. Se le pedirá que se detenga cuando vuelva la conexión.</translation>
    </message>
    <message>
      <source>No connection to %1. This page catches up once the connection is back.</source>
      <translation>Sin conexión con %1. Esta página se pondrá al día cuando vuelva la conexión.</translation>
    </message>
    <message>
      <source>No cut-off leaves at least %1 rows with that share right.</source>
      <translation>Ningún corte deja al menos %1 filas con esa tasa de acierto.</translation>
    </message>
    <message>
      <source>No cut-off leaves at least {fewest} of the {rows} rows with {percent} % of them right.</source>
      <translation>Ningún corte deja al menos {fewest} de las {rows} filas con un {percent} % de aciertos.</translation>
    </message>
    <message>
      <source>No entity there</source>
      <translation>Ahí no hay entidad</translation>
    </message>
    <message>
      <source>No format can hold this model. It can still be served and uploaded.</source>
      <translation>Ningún formato admite este modelo. Aun así se puede servir y subir.</translation>
    </message>
    <message>
      <source>No job has been started</source>
      <translation>No se ha iniciado ningún trabajo</translation>
    </message>
    <message>
      <source>No label</source>
      <translation>Sin etiqueta</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>Sin límite</translation>
    </message>
    <message>
      <source>No model has been scored</source>
      <translation>No se ha evaluado ningún modelo</translation>
    </message>
    <message>
      <source>No prediction</source>
      <translation>Sin predicción</translation>
    </message>
    <message>
      <source>No query has a passage that could be trained on or found.</source>
      <translation>Ninguna consulta tiene un pasaje con el que entrenar o que se pueda encontrar.</translation>
    </message>
    <message>
      <source>No reading</source>
      <translation>Sin lectura</translation>
    </message>
    <message>
      <source>No results to show</source>
      <translation>No hay resultados que mostrar</translation>
    </message>
    <message>
      <source>No row ends in an answer of the assistant, so there is nothing to set generated answers against.</source>
      <translation>Ninguna fila termina con una respuesta del asistente, así que no hay con qué comparar las respuestas generadas.</translation>
    </message>
    <message>
      <source>No row has a confidence of %1 or more.</source>
      <translation>Ninguna fila tiene una confianza de %1 o más.</translation>
    </message>
    <message>
      <source>No row has a label yet.</source>
      <translation>Ninguna fila tiene etiqueta aún.</translation>
    </message>
    <message>
      <source>No row has the label %1.</source>
      <translation>Ninguna fila tiene la etiqueta %1.</translation>
    </message>
    <message>
      <source>No row has the label 0, which "{name}" is taken to name. The names may be counted from 1.</source>
      <translation>Ninguna fila tiene la etiqueta 0, a la que se asigna el nombre «{name}». Puede que los nombres se cuenten desde 1.</translation>
    </message>
    <message>
      <source>No row is left for validation. A label's only row is never held out.</source>
      <translation>No queda ninguna fila para validar. La única fila de una etiqueta nunca se reserva.</translation>
    </message>
    <message>
      <source>No row of this export has a label that can be used.</source>
      <translation>Ninguna fila de esta exportación tiene una etiqueta utilizable.</translation>
    </message>
    <message>
      <source>No row that is trained on has an entity.</source>
      <translation>Ninguna fila de entrenamiento tiene entidades.</translation>
    </message>
    <message>
      <source>No rows</source>
      <translation>Sin filas</translation>
    </message>
    <message>
      <source>No run is clearly better than "{first}". For "{other}", {metric} is {own} against {base} on {rows} rows, which could be chance.</source>
      <translation>Ninguna ejecución es claramente mejor que «{first}». Para «{other}», {metric} da {own} frente a {base} en {rows} filas, lo que puede ser azar.</translation>
    </message>
    <message>
      <source>No run matches</source>
      <translation>Ninguna ejecución coincide</translation>
    </message>
    <message>
      <source>No runs yet</source>
      <translation>Aún no hay ejecuciones</translation>
    </message>
    <message>
      <source>No set-up has a name yet</source>
      <translation>Ninguna preparación tiene nombre aún</translation>
    </message>
    <message>
      <source>No step has a wrong passage to tell the right one from.</source>
      <translation>Ningún paso tiene un pasaje incorrecto del que distinguir el correcto.</translation>
    </message>
    <message>
      <source>No text is left to guess.</source>
      <translation>No queda ningún texto por predecir.</translation>
    </message>
    <message>
      <source>No token of any answer is left in {count} {count|row|rows}, from line {line} on, so there is nothing to learn or to measure.</source>
      <translation>No queda ningún token de respuesta en {count} {count|fila|filas}, desde la línea {line}, así que no hay nada que aprender ni medir.</translation>
    </message>
    <message>
      <source>No trial did better than the default settings.</source>
      <translation>Ningún ensayo superó los ajustes predeterminados.</translation>
    </message>
    <message>
      <source>No trial got as far as a score.</source>
      <translation>Ningún ensayo llegó a obtener una puntuación.</translation>
    </message>
    <message>
      <source>No trial has a score yet</source>
      <translation>Ningún ensayo tiene puntuación aún</translation>
    </message>
    <message>
      <source>No word from rank {ranks} for {seconds} s.</source>
      <translation>Sin noticias del rango {ranks} desde hace {seconds} s.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Ninguna</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>Aún ninguna</translation>
    </message>
    <message>
      <source>Not a candidate</source>
      <translation>No es candidato</translation>
    </message>
    <message>
      <source>Not audited</source>
      <translation>Sin revisar</translation>
    </message>
    <message>
      <source>Not connected</source>
      <translation>Sin conexión</translation>
    </message>
    <message>
      <source>Not downloaded yet. Starting the run does that too.</source>
      <translation>Aún sin descargar. También se descarga al iniciar la ejecución.</translation>
    </message>
    <message>
      <source>Not finished</source>
      <translation>Sin terminar</translation>
    </message>
    <message>
      <source>Not in doubt</source>
      <translation>Sin dudas</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>Se desconoce</translation>
    </message>
    <message>
      <source>Not loaded</source>
      <translation>Sin cargar</translation>
    </message>
    <message>
      <source>Not on this page</source>
      <translation>No está en esta página</translation>
    </message>
    <message>
      <source>Not running</source>
      <translation>Detenido</translation>
    </message>
    <message>
      <source>Not set</source>
      <translation>Sin definir</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <source>Nothing has these words.</source>
      <translation>Nada contiene estas palabras.</translation>
    </message>
    <message>
      <source>Nothing is lost unless it keeps happening. Then check the free memory and the model's files.</source>
      <translation>No se pierde nada, salvo que se repita. En ese caso, compruebe la memoria libre y los archivos del modelo.</translation>
    </message>
    <message>
      <source>Nothing is lost, and nothing needs to be done.</source>
      <translation>No se pierde nada y no hay que hacer nada.</translation>
    </message>
    <message>
      <source>Nothing is lost. To give the model more context at a time, raise model.max_length if it allows that.</source>
      <translation>No se pierde nada. Para dar al modelo más contexto de una vez, aumente model.max_length si lo permite.</translation>
    </message>
    <message>
      <source>Nothing is lost. Unless memory ran out, please report this with the output of "fettle selftest {device}".</source>
      <translation>No se pierde nada. Salvo que se agotara la memoria, notifíquelo con la salida de «fettle selftest {device}».</translation>
    </message>
    <message>
      <source>Nothing is sent until you have seen the files and pressed Upload.</source>
      <translation>No se envía nada hasta que vea los archivos y pulse Subir.</translation>
    </message>
    <message>
      <source>Nothing needs doing: Fettle evaluates after each epoch and keeps the best model.</source>
      <translation>No hay que hacer nada: Fettle evalúa tras cada época y conserva el mejor modelo.</translation>
    </message>
    <message>
      <source>Nothing needs doing: the step was run again with the same rows.</source>
      <translation>No hay que hacer nada: el paso se repitió con las mismas filas.</translation>
    </message>
    <message>
      <source>Nothing needs to be done, unless the same name means something else to the model.</source>
      <translation>No hay que hacer nada, salvo que el mismo nombre signifique otra cosa para el modelo.</translation>
    </message>
    <message>
      <source>Nothing needs to be done.</source>
      <translation>No hay que hacer nada.</translation>
    </message>
    <message>
      <source>Nothing says which words make a sentence, so a sentence was taken to end at each . ! or ?</source>
      <translation>Nada indica qué palabras forman una oración, así que se ha supuesto que termina en cada . ! o ?</translation>
    </message>
    <message>
      <source>Nothing to draw yet</source>
      <translation>Aún no hay nada que mostrar</translation>
    </message>
    <message>
      <source>Nothing was uploaded, as it was not confirmed.</source>
      <translation>No se subió nada, porque no se confirmó.</translation>
    </message>
    <message>
      <source>Nothing wrong was found.</source>
      <translation>No se encontró ningún problema.</translation>
    </message>
    <message>
      <source>ONNX Runtime was not found, so the written weights were run in Fettle. That does not run the file's graph.</source>
      <translation>No se encontró ONNX Runtime, así que los pesos escritos se ejecutaron en Fettle. Eso no ejecuta el grafo del archivo.</translation>
    </message>
    <message>
      <source>ONNX Runtime {version} could not run the converted model: {detail}</source>
      <translation>ONNX Runtime {version} no pudo ejecutar el modelo convertido: {detail}</translation>
    </message>
    <message>
      <source>ONNX, 8 bits</source>
      <translation>ONNX, 8 bits</translation>
    </message>
    <message>
      <source>Of a text beyond {limit} tokens, the model reads both ends, but the saved tokenizer keeps only the start. Such texts would get other answers.</source>
      <translation>De un texto de más de {limit} tokens, el modelo lee ambos extremos, pero el tokenizador guardado solo conserva el principio. Esos textos recibirían otras respuestas.</translation>
    </message>
    <message>
      <source>Of the sheets {sheets}, "{sheet}" has the most rows and was read.</source>
      <translation>De las hojas {sheets}, se leyó «{sheet}», la que tiene más filas.</translation>
    </message>
    <message>
      <source>Of the tables {names}, "{name}" was read.</source>
      <translation>De las tablas {names}, se leyó «{name}».</translation>
    </message>
    <message>
      <source>Offer the skipped texts again</source>
      <translation>Volver a ofrecer los textos omitidos</translation>
    </message>
    <message>
      <source>Offload the optimizer</source>
      <translation>Optimizador en la RAM</translation>
    </message>
    <message>
      <source>On %1</source>
      <translation>En %1</translation>
    </message>
    <message>
      <source>On %1, Slurm job %2 is in the queue</source>
      <translation>En %1, el trabajo %2 de Slurm está en cola</translation>
    </message>
    <message>
      <source>On %1, Slurm job %2 is number %3 in the queue</source>
      <translation>En %1, el trabajo %2 de Slurm es el número %3 de la cola</translation>
    </message>
    <message>
      <source>On %1, as Slurm job %2</source>
      <translation>En %1, como trabajo %2 de Slurm</translation>
    </message>
    <message>
      <source>On other hardware, a few of them may differ from those of the earlier steps.</source>
      <translation>En otro hardware, algunos pueden diferir de los de los pasos anteriores.</translation>
    </message>
    <message>
      <source>Once the run has completed or been stopped, you can convert its model, serve it and upload it here.</source>
      <translation>Cuando la ejecución termine o se detenga, aquí podrá convertir, servir y subir su modelo.</translation>
    </message>
    <message>
      <source>Once the run has ended, its scores appear here by column and by text length.</source>
      <translation>Cuando termine la ejecución, sus puntuaciones aparecerán aquí por columna y por longitud del texto.</translation>
    </message>
    <message>
      <source>One entry per worker; two cpu entries are two workers. Automatic: the free GPUs that are estimated to be fastest, else one CPU worker.</source>
      <translation>Una entrada por proceso; dos entradas cpu son dos procesos. Automático: las GPU libres que se estiman más rápidas o, si no hay, un proceso de CPU.</translation>
    </message>
    <message>
      <source>Only hardware options can, and the paths of data or a model that have moved. For other changes, start a new run, with this one's model folder as its model if you like.</source>
      <translation>Solo pueden cambiar las opciones de hardware y las rutas de datos o modelos que se hayan movido. Para otros cambios, inicie una ejecución nueva, si quiere con la carpeta del modelo de esta como modelo.</translation>
    </message>
    <message>
      <source>Only skipped texts are left.</source>
      <translation>Solo quedan textos omitidos.</translation>
    </message>
    <message>
      <source>Only {count} different {count|text is|texts are} left to label.</source>
      <translation>Solo {count|queda|quedan} {count} {count|texto distinto|textos distintos} por etiquetar.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Open a run or a folder…</source>
      <translation>Abrir ejecución o carpeta…</translation>
    </message>
    <message>
      <source>Open a run…</source>
      <translation>Abrir ejecución…</translation>
    </message>
    <message>
      <source>Open a set-up</source>
      <translation>Abrir una preparación</translation>
    </message>
    <message>
      <source>Open folder</source>
      <translation>Abrir carpeta</translation>
    </message>
    <message>
      <source>Open in a browser</source>
      <translation>Abrir en el navegador</translation>
    </message>
    <message>
      <source>Open in the inspector</source>
      <translation>Abrir en el inspector</translation>
    </message>
    <message>
      <source>Open it again.</source>
      <translation>Vuelva a abrirlo.</translation>
    </message>
    <message>
      <source>Open recent</source>
      <translation>Abrir reciente</translation>
    </message>
    <message>
      <source>Open the winner</source>
      <translation>Abrir el ganador</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>Abrir…</translation>
    </message>
    <message>
      <source>Optimizer</source>
      <translation>Optimizador</translation>
    </message>
    <message>
      <source>Option</source>
      <translation>Opción</translation>
    </message>
    <message>
      <source>Other columns</source>
      <translation>Otras columnas</translation>
    </message>
    <message>
      <source>Other machines can reach {address}, so the server needs a token.</source>
      <translation>Otras máquinas pueden acceder a {address}, así que el servidor necesita un token.</translation>
    </message>
    <message>
      <source>Other models to try</source>
      <translation>Otros modelos que probar</translation>
    </message>
    <message>
      <source>Other programs are using {devices}, and the free GPUs are not enough for the run. It may be slower than estimated, or run out of memory.</source>
      <translation>Otros programas están usando {devices} y las GPU libres no bastan para la ejecución. Puede ir más lenta de lo estimado o quedarse sin memoria.</translation>
    </message>
    <message>
      <source>Other programs are using {devices}, so the run leaves {count|it|them} alone.</source>
      <translation>Otros programas están usando {devices}, así que la ejecución no {count|la|las} usa.</translation>
    </message>
    <message>
      <source>Other values</source>
      <translation>Otros valores</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>Similitud</translation>
    </message>
    <message>
      <source>Overrides the rate wherever the model has dropout; 0 turns dropout off.</source>
      <translation>Sustituye la tasa allí donde el modelo tiene dropout; 0 lo desactiva.</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>Paquetes</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Páginas</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>Parámetros</translation>
    </message>
    <message>
      <source>Partition</source>
      <translation>Partición</translation>
    </message>
    <message>
      <source>Partly trained</source>
      <translation>Entrenado en parte</translation>
    </message>
    <message>
      <source>Pass --out with a folder that they all share.</source>
      <translation>Pase --out con una carpeta que compartan todas.</translation>
    </message>
    <message>
      <source>Pass them to Trainer as flags.</source>
      <translation>Páselas a Trainer como argumentos.</translation>
    </message>
    <message>
      <source>Pass them to llama.cpp as stop strings. The Modelfile has them all.</source>
      <translation>Páseselos como secuencias de parada. El Modelfile los tiene todos.</translation>
    </message>
    <message>
      <source>Passage</source>
      <translation>Pasaje</translation>
    </message>
    <message>
      <source>Passage prompt</source>
      <translation>Prompt de pasaje</translation>
    </message>
    <message>
      <source>Passages</source>
      <translation>Pasajes</translation>
    </message>
    <message>
      <source>Passages to validate on</source>
      <translation>Pasajes para validar</translation>
    </message>
    <message>
      <source>Passes over the training rows. Automatic: 3, or up to 20 so that a small dataset gets about 200 steps (8 and 100 with the recipe head_first; 1,200 steps for entities). For search models and language models it is 1, or as many as give about 60 and 100 steps.</source>
      <translation>Pasadas por las filas de entrenamiento. Automático: 3, o hasta 20 para que un conjunto pequeño tenga unos 200 pasos (8 y 100 con la receta head_first; 1200 pasos para entidades). Para modelos de búsqueda y de lenguaje es 1, o las que den unos 60 y 100 pasos.</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>Pegar</translation>
    </message>
    <message>
      <source>Patience</source>
      <translation>Paciencia</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>En pausa</translation>
    </message>
    <message>
      <source>Per label</source>
      <translation>Por etiqueta</translation>
    </message>
    <message>
      <source>Perplexity</source>
      <translation>Perplejidad</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Lugar</translation>
    </message>
    <message>
      <source>Place of the right one</source>
      <translation>Puesto del correcto</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>Texto plano</translation>
    </message>
    <message>
      <source>Plain text, even on a CPU</source>
      <translation>Texto plano, incluso en CPU</translation>
    </message>
    <message>
      <source>Plan for other cards</source>
      <translation>Planear para otras tarjetas</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>Punto</translation>
    </message>
    <message>
      <source>Point at a text to read it. Draw around texts to choose them.</source>
      <translation>Apunte a un texto para leerlo. Rodee textos para elegirlos.</translation>
    </message>
    <message>
      <source>Pooling</source>
      <translation>Pooling</translation>
    </message>
    <message>
      <source>Port</source>
      <translation>Puerto</translation>
    </message>
    <message>
      <source>Port {port} of {address} cannot be opened: {reason}.</source>
      <translation>No se puede abrir el puerto {port} de {address}: {reason}.</translation>
    </message>
    <message>
      <source>Power</source>
      <translation>Potencia</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <source>Precision</source>
      <comment>metric</comment>
      <translation>Precisión</translation>
    </message>
    <message>
      <source>Predict a score</source>
      <translation>Predecir una puntuación</translation>
    </message>
    <message>
      <source>Predict the remaining rows to another file, or start again.</source>
      <translation>Prediga las filas restantes en otro archivo o empiece de nuevo.</translation>
    </message>
    <message>
      <source>Predicted</source>
      <translation>Predicha</translation>
    </message>
    <message>
      <source>Predicting…</source>
      <translation>Prediciendo…</translation>
    </message>
    <message>
      <source>Prediction</source>
      <translation>Predicción</translation>
    </message>
    <message>
      <source>Prediction ended early. The first {rows|row is|# rows are} in {path}.</source>
      <translation>La predicción terminó antes de tiempo. {rows|La primera fila está|Las primeras # filas están} en {path}.</translation>
    </message>
    <message>
      <source>Preference tuning needs a column of chosen answers and one of rejected answers. The file's columns are: {listed}.</source>
      <translation>El ajuste por preferencias necesita una columna de respuestas elegidas y otra de rechazadas. Las columnas del archivo son: {listed}.</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Preferencias</translation>
    </message>
    <message>
      <source>Prepare a run on {file}</source>
      <translation>Preparar una ejecución con {file}</translation>
    </message>
    <message>
      <source>Prepare runs on {file}</source>
      <translation>Preparar ejecuciones con {file}</translation>
    </message>
    <message>
      <source>Probably %1 to %2 %, judged on %3 labels</source>
      <translation>Probablemente del %1 al %2 %, según %3 etiquetas</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <source>Prompt</source>
      <translation>Prompt</translation>
    </message>
    <message>
      <source>Prompt or messages</source>
      <translation>Prompt o mensajes</translation>
    </message>
    <message>
      <source>Prompts to watch</source>
      <translation>Prompts que observar</translation>
    </message>
    <message>
      <source>Put a JSON list of messages on each line, each message with a role and a content.</source>
      <translation>Ponga en cada línea una lista JSON de mensajes, cada uno con role y content.</translation>
    </message>
    <message>
      <source>Put a long random text in FETTLE_SERVE_TOKEN, or in a file for --token-file.</source>
      <translation>Ponga un texto aleatorio largo en FETTLE_SERVE_TOKEN o en un archivo para --token-file.</translation>
    </message>
    <message>
      <source>Put any system turn first, and let the user and the assistant take turns. Or turn on data.skip_ragged to leave those rows out.</source>
      <translation>Ponga primero el turno de sistema, si lo hay, y haga que el usuario y el asistente se alternen. O active data.skip_ragged para omitir esas filas.</translation>
    </message>
    <message>
      <source>Put each dialogue in one row, as a list of messages or as a prompt and its answer.</source>
      <translation>Ponga cada diálogo en una fila, como lista de mensajes o como un prompt y su respuesta.</translation>
    </message>
    <message>
      <source>Put each text in double quotes, on a line of its own.</source>
      <translation>Ponga cada texto entre comillas dobles, en su propia línea.</translation>
    </message>
    <message>
      <source>Put quotes around texts that hold the separator, or leave these rows out with data.skip_ragged.</source>
      <translation>Entrecomille los textos que contengan el separador u omita estas filas con data.skip_ragged.</translation>
    </message>
    <message>
      <source>Put quotes around texts that hold the separator.</source>
      <translation>Ponga entre comillas los textos que contienen el separador.</translation>
    </message>
    <message>
      <source>Put quotes around words that hold the separator.</source>
      <translation>Ponga entre comillas las palabras que contienen el separador.</translation>
    </message>
    <message>
      <source>Put the data file back as it was, or score it again.</source>
      <translation>Deje el archivo de datos como estaba o evalúelo de nuevo.</translation>
    </message>
    <message>
      <source>Put the earlier files back, or start a new run.</source>
      <translation>Restaure los archivos anteriores o inicie una ejecución nueva.</translation>
    </message>
    <message>
      <source>Put the earlier value back, or start a new run with the new one.</source>
      <translation>Restaure el valor anterior o inicie otra ejecución con el nuevo.</translation>
    </message>
    <message>
      <source>Put the file back as it was, or score it again with "fettle evaluate --out".</source>
      <translation>Deje el archivo como estaba o evalúelo de nuevo con «fettle evaluate --out».</translation>
    </message>
    <message>
      <source>Put the file back as it was: {path}.</source>
      <translation>Deje el archivo como estaba: {path}.</translation>
    </message>
    <message>
      <source>Put the file back from a backup, or start a new run. If you remove {path}, a resume starts from the first step.</source>
      <translation>Restaure el archivo desde una copia de seguridad o inicie una ejecución nueva. Si elimina {path}, al reanudar se empieza desde el primer paso.</translation>
    </message>
    <message>
      <source>Put the model's folder back where it was, or fetch it if it is still on a host.</source>
      <translation>Devuelva la carpeta del modelo a donde estaba, o tráigala si sigue en un host.</translation>
    </message>
    <message>
      <source>Put the texts into one table, or copy the folder to the host and train there.</source>
      <translation>Ponga los textos en una sola tabla, o copie la carpeta al host y entrene allí.</translation>
    </message>
    <message>
      <source>Put the tokenizer that this model was trained with into its folder.</source>
      <translation>Ponga en la carpeta del modelo el tokenizador con el que se entrenó.</translation>
    </message>
    <message>
      <source>Put your key on it with "ssh-copy-id {host}", or unlock the key with "ssh-add". If the host asks for a password or a code, run "fettle connect {host}" in a terminal.</source>
      <translation>Copie allí su clave con «ssh-copy-id {host}» o desbloquéela con «ssh-add». Si el host pide una contraseña o un código, ejecute «fettle connect {host}» en un terminal.</translation>
    </message>
    <message>
      <source>Quantization</source>
      <translation>Cuantización</translation>
    </message>
    <message>
      <source>Queries</source>
      <translation>Consultas</translation>
    </message>
    <message>
      <source>Queries, worst first</source>
      <translation>Consultas, las peores primero</translation>
    </message>
    <message>
      <source>Query</source>
      <translation>Consulta</translation>
    </message>
    <message>
      <source>Query prompt</source>
      <translation>Prompt de consulta</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>Cola</translation>
    </message>
    <message>
      <source>Queue on %1</source>
      <translation>Cola en %1</translation>
    </message>
    <message>
      <source>Queued</source>
      <translation>En cola</translation>
    </message>
    <message>
      <source>Quick audit</source>
      <translation>Revisión rápida</translation>
    </message>
    <message>
      <source>Quick audit of {file}</source>
      <translation>Revisión rápida de {file}</translation>
    </message>
    <message>
      <source>Quick, even on a CPU</source>
      <translation>Rápido, incluso en CPU</translation>
    </message>
    <message>
      <source>Quick, many languages</source>
      <translation>Rápido, muchos idiomas</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <source>Quoting</source>
      <translation>Comillas</translation>
    </message>
    <message>
      <source>Raise --max-new-tokens if the model has room for more. An answer that never ends may need more training.</source>
      <translation>Aumente --max-new-tokens si el modelo admite más. Si una respuesta no acaba nunca, puede hacer falta más entrenamiento.</translation>
    </message>
    <message>
      <source>Raise it.</source>
      <translation>Auméntela.</translation>
    </message>
    <message>
      <source>Raise model.max_length where the model allows it, or choose with model.truncation which part is kept.</source>
      <translation>Aumente model.max_length si el modelo lo permite, o elija con model.truncation qué parte se conserva.</translation>
    </message>
    <message>
      <source>Raise model.max_length where the model allows it, or shorten those rows. To lose the start of the prompt and keep the answer, set model.truncation to tail.</source>
      <translation>Aumente model.max_length si el modelo lo permite, o acorte esas filas. Para perder el inicio del prompt y conservar la respuesta, fije model.truncation en tail.</translation>
    </message>
    <message>
      <source>Raise model.max_length, and check that the chat template writes the assistant's turns.</source>
      <translation>Aumente model.max_length y compruebe que la plantilla de chat escribe los turnos del asistente.</translation>
    </message>
    <message>
      <source>Raises it</source>
      <translation>Lo aumenta</translation>
    </message>
    <message>
      <source>Random head</source>
      <translation>Cabeza aleatoria</translation>
    </message>
    <message>
      <source>Read it this way</source>
      <translation>Leer así</translation>
    </message>
    <message>
      <source>Read the texts</source>
      <translation>Leer los textos</translation>
    </message>
    <message>
      <source>Read whole</source>
      <translation>Leídos enteros</translation>
    </message>
    <message>
      <source>Reading passage %1 of %2</source>
      <translation>Leyendo el pasaje %1 de %2</translation>
    </message>
    <message>
      <source>Reading the results…</source>
      <translation>Leyendo los resultados…</translation>
    </message>
    <message>
      <source>Reading the texts</source>
      <translation>Leyendo los textos</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Leyendo…</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Ready: %1 M parameters, reading up to %2 tokens.</source>
      <translation>Listo: %1 M de parámetros, lee hasta %2 tokens.</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Sensibilidad</translation>
    </message>
    <message>
      <source>Recall@10</source>
      <translation>Recall@10</translation>
    </message>
    <message>
      <source>Recent runs</source>
      <translation>Ejecuciones recientes</translation>
    </message>
    <message>
      <source>Recipe</source>
      <translation>Receta</translation>
    </message>
    <message>
      <source>Recommended</source>
      <translation>Recomendado</translation>
    </message>
    <message>
      <source>Recommended models</source>
      <translation>Modelos recomendados</translation>
    </message>
    <message>
      <source>Recompute activations</source>
      <translation>Recalcular activaciones</translation>
    </message>
    <message>
      <source>Recompute activations, lower model.max_length, shard over more devices, offload the optimizer, or choose LoRA or a smaller model.</source>
      <translation>Recalcule las activaciones, reduzca model.max_length, reparta entre más dispositivos, pase el optimizador a la RAM o elija LoRA o un modelo menor.</translation>
    </message>
    <message>
      <source>Records a step's kernels and replays them, which makes short steps faster on a GPU. Automatic uses them where they help. On a CPU, true computes with the same padded shapes and gains nothing.</source>
      <translation>Graba los kernels de un paso y los reproduce, lo que acelera los pasos cortos en una GPU. En automático se usan donde ayudan. En una CPU, true calcula con las mismas formas con relleno y no gana nada.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <source>Reference</source>
      <translation>Referencia</translation>
    </message>
    <message>
      <source>Refuse to train</source>
      <translation>No entrenar</translation>
    </message>
    <message>
      <source>Regression</source>
      <translation>Regresión</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>Rechazada</translation>
    </message>
    <message>
      <source>Relabel</source>
      <translation>Reetiquetar</translation>
    </message>
    <message>
      <source>Relabel %1</source>
      <translation>Reetiquetar %1</translation>
    </message>
    <message>
      <source>Relabel…</source>
      <translation>Reetiquetar…</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Remove any rows that nobody has labelled yet.</source>
      <translation>Quite las filas que nadie haya etiquetado aún.</translation>
    </message>
    <message>
      <source>Remove from the list</source>
      <translation>Quitar de la lista</translation>
    </message>
    <message>
      <source>Remove it from the file. If it is a row of data, move it among the others.</source>
      <translation>Quítela del archivo. Si es una fila de datos, muévala entre las demás.</translation>
    </message>
    <message>
      <source>Remove it, or set data.task.</source>
      <translation>Quite la opción o defina data.task.</translation>
    </message>
    <message>
      <source>Remove it, or set {needed}.</source>
      <translation>Quite la opción o defina {needed}.</translation>
    </message>
    <message>
      <source>Remove one of them.</source>
      <translation>Quite uno de los dos.</translation>
    </message>
    <message>
      <source>Remove that passage from the wrong ones.</source>
      <translation>Quite ese pasaje de los incorrectos.</translation>
    </message>
    <message>
      <source>Remove the repeated texts: they make the metrics look better than the model is.</source>
      <translation>Quite los textos repetidos: hacen que las métricas parezcan mejores de lo que es el modelo.</translation>
    </message>
    <message>
      <source>Remove the unlabelled texts</source>
      <translation>Quitar los textos sin etiqueta</translation>
    </message>
    <message>
      <source>Remove training.max_steps, or search that.</source>
      <translation>Quite training.max_steps o busque sobre esa opción.</translation>
    </message>
    <message>
      <source>Removes the labels of all accepted rows.</source>
      <translation>Quita las etiquetas de todas las filas aceptadas.</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Renombrar</translation>
    </message>
    <message>
      <source>Rename the file if it is one of those, or save the model for PyTorch with save_pretrained().</source>
      <translation>Renombre el archivo si es uno de esos, o guarde el modelo para PyTorch con save_pretrained().</translation>
    </message>
    <message>
      <source>Rename, or merge into…</source>
      <translation>Renombrar o unir con…</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Reemplazar</translation>
    </message>
    <message>
      <source>Replace the set-up “%1”?</source>
      <translation>¿Reemplazar la preparación «%1»?</translation>
    </message>
    <message>
      <source>Report on {run}</source>
      <translation>Informe de {run}</translation>
    </message>
    <message>
      <source>Report…</source>
      <translation>Informe…</translation>
    </message>
    <message>
      <source>Repository: name, or owner/name</source>
      <translation>Repositorio: nombre o autor/nombre</translation>
    </message>
    <message>
      <source>Rerank search results</source>
      <translation>Reordenar resultados de búsqueda</translation>
    </message>
    <message>
      <source>Reranking</source>
      <translation>Reordenación</translation>
    </message>
    <message>
      <source>Reranking, even on a CPU</source>
      <translation>Reordenación, incluso en CPU</translation>
    </message>
    <message>
      <source>Reset all</source>
      <translation>Restablecer todo</translation>
    </message>
    <message>
      <source>Resize</source>
      <translation>Ajustar</translation>
    </message>
    <message>
      <source>Restarts</source>
      <translation>Reinicios</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Restaurar</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Resultados</translation>
    </message>
    <message>
      <source>Results appear when it ends, or when you stop it.</source>
      <translation>Los resultados aparecen cuando termina o cuando usted la detiene.</translation>
    </message>
    <message>
      <source>Results to rerank</source>
      <translation>Resultados a reordenar</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Reanudar</translation>
    </message>
    <message>
      <source>Resume it to go on from its last checkpoint.</source>
      <translation>Reanúdela para seguir desde su último punto de control.</translation>
    </message>
    <message>
      <source>Resume it to start it after all.</source>
      <translation>Reanúdela si quiere iniciarla después de todo.</translation>
    </message>
    <message>
      <source>Resume it. The vectors that were computed until then are kept.</source>
      <translation>Reanúdela. Los vectores calculados hasta entonces se conservan.</translation>
    </message>
    <message>
      <source>Return chooses, and Escape closes.</source>
      <translation>Intro elige y Esc cierra.</translation>
    </message>
    <message>
      <source>Return resizes the entity to the selection.</source>
      <translation>Intro ajusta la entidad a la selección.</translation>
    </message>
    <message>
      <source>Return sends, and Shift+Return starts a new line.</source>
      <translation>Intro envía y Mayús+Intro empieza una línea nueva.</translation>
    </message>
    <message>
      <source>Return takes the audit's suggestion.</source>
      <translation>Intro acepta la sugerencia de la revisión.</translation>
    </message>
    <message>
      <source>Retype</source>
      <translation>Cambiar tipo</translation>
    </message>
    <message>
      <source>Review them again</source>
      <translation>Revisar de nuevo</translation>
    </message>
    <message>
      <source>Review those rows.</source>
      <translation>Revise esas filas.</translation>
    </message>
    <message>
      <source>Reviews, as accurately as possible</source>
      <translation>Reseñas, con la máxima exactitud</translation>
    </message>
    <message>
      <source>Revision</source>
      <translation>Revisión</translation>
    </message>
    <message>
      <source>Reward accuracy</source>
      <translation>Acierto por par</translation>
    </message>
    <message>
      <source>Reward margin</source>
      <translation>Margen por par</translation>
    </message>
    <message>
      <source>Rewards are measured against a reference model, and this model names none.</source>
      <translation>Las recompensas se miden respecto a un modelo de referencia, y este modelo no indica ninguno.</translation>
    </message>
    <message>
      <source>Rewards are measured against {name}, which cannot be opened. {cause}</source>
      <translation>Las recompensas se miden respecto a {name}, que no se puede abrir. {cause}</translation>
    </message>
    <message>
      <source>Rewards are measured against {name}, whose weights are no longer those that the run started from.</source>
      <translation>Las recompensas se miden respecto a {name}, cuyos pesos ya no son aquellos de los que partió la ejecución.</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>Correcto</translation>
    </message>
    <message>
      <source>Right passage</source>
      <translation>Pasaje correcto</translation>
    </message>
    <message>
      <source>Row limit</source>
      <translation>Límite de filas</translation>
    </message>
    <message>
      <source>Row {row} has a cell in "{column}" that is longer than a spreadsheet's limit of {limit} characters.</source>
      <translation>La fila {row} tiene en «{column}» una celda que supera el límite de {limit} caracteres de una hoja de cálculo.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Filas</translation>
    </message>
    <message>
      <source>Rows</source>
      <comment>tab</comment>
      <translation>Filas</translation>
    </message>
    <message>
      <source>Rows answered</source>
      <translation>Filas respondidas</translation>
    </message>
    <message>
      <source>Rows to train on</source>
      <translation>Filas para entrenar</translation>
    </message>
    <message>
      <source>Rows to train on + rows to validate with</source>
      <translation>Filas para entrenar + filas para validar</translation>
    </message>
    <message>
      <source>Rows, worst first: %1</source>
      <translation>Filas, de peor a mejor: %1</translation>
    </message>
    <message>
      <source>Rows: %1</source>
      <translation>Filas: %1</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ejecución</translation>
    </message>
    <message>
      <source>Run "./run package" on the same commit on any machine, and give the .tar.gz that it makes to "fettle install --host {host} --package FILE". Or run "./run build" here first.</source>
      <translation>Ejecute "./run package" con el mismo commit en cualquier máquina y pase el .tar.gz resultante a "fettle install --host {host} --package FILE". O ejecute antes "./run build" aquí.</translation>
    </message>
    <message>
      <source>Run "fettle --help", or a command with --help.</source>
      <translation>Ejecute «fettle --help» o un comando con --help.</translation>
    </message>
    <message>
      <source>Run "fettle connect {host}" in a terminal, and accept the key if its fingerprint is the one that the host's administrator gives.</source>
      <translation>Ejecute «fettle connect {host}» en un terminal y acepte la clave si su huella es la que da el administrador del host.</translation>
    </message>
    <message>
      <source>Run "fettle doctor", which tries NCCL's switches. NCCL_DEBUG=INFO puts more in {log}.</source>
      <translation>Ejecute «fettle doctor», que prueba las opciones de NCCL. NCCL_DEBUG=INFO añade detalles a {log}.</translation>
    </message>
    <message>
      <source>Run "fettle fetch" on it first, or use that host.</source>
      <translation>Ejecute antes «fettle fetch» con ella o use ese host.</translation>
    </message>
    <message>
      <source>Run "fettle fetch" on the run's folder.</source>
      <translation>Ejecute «fettle fetch» con la carpeta de la ejecución.</translation>
    </message>
    <message>
      <source>Run "fettle hosts" to see the list.</source>
      <translation>Ejecute «fettle hosts» para ver la lista.</translation>
    </message>
    <message>
      <source>Run "fettle install --host {host}", and check that its login scripts wait for no input.</source>
      <translation>Ejecute «fettle install --host {host}» y compruebe que sus scripts de inicio de sesión no esperan ninguna entrada.</translation>
    </message>
    <message>
      <source>Run "fettle install --host {host}", or give the path of the same version in FETTLE_REMOTE.</source>
      <translation>Ejecute «fettle install --host {host}» o indique en FETTLE_REMOTE la ruta de la misma versión.</translation>
    </message>
    <message>
      <source>Run "fettle install --host {host}", or give the program's path there in FETTLE_REMOTE.</source>
      <translation>Ejecute «fettle install --host {host}» o indique en FETTLE_REMOTE la ruta del programa en el host.</translation>
    </message>
    <message>
      <source>Run "fettle setup" (in a clone, "./run build") on this machine, with FETTLE_TORCH_DIR and FETTLE_LIBTORCH unset. If that does not help, update the driver.</source>
      <translation>Ejecute «fettle setup» (en un clon, «./run build») en esta máquina, con FETTLE_TORCH_DIR y FETTLE_LIBTORCH sin definir. Si no sirve, actualice el controlador.</translation>
    </message>
    <message>
      <source>Run "fettle setup", or build again.</source>
      <translation>Ejecute «fettle setup» o vuelva a compilar.</translation>
    </message>
    <message>
      <source>Run "fettle setup", which fetches it. With --without-libtorch, it fetches nothing else.</source>
      <translation>Ejecute «fettle setup», que lo descarga. Con --without-libtorch, no descarga nada más.</translation>
    </message>
    <message>
      <source>Run "fettle setup", which fetches {download} GB, or set FETTLE_TORCH_DIR to its torch folder. Work on another machine, with --host, needs neither.</source>
      <translation>Ejecute «fettle setup», que descarga {download} GB, o fije FETTLE_TORCH_DIR en la carpeta torch de esa versión. Para trabajar en otra máquina, con --host, no hace falta ninguna de las dos cosas.</translation>
    </message>
    <message>
      <source>Run "git lfs pull" in the model's folder, or give the model's Hub name.</source>
      <translation>Ejecute «git lfs pull» en la carpeta del modelo o indique su nombre en el Hub.</translation>
    </message>
    <message>
      <source>Run "{command}" on this machine, with FETTLE_TORCH_DIR and FETTLE_LIBTORCH unset. It fetches the build that fits.</source>
      <translation>Ejecute «{command}» en esta máquina, con FETTLE_TORCH_DIR y FETTLE_LIBTORCH sin definir. Descarga la compilación adecuada.</translation>
    </message>
    <message>
      <source>Run it with "fettle serve", or load it in transformers.</source>
      <translation>Ejecútelo con «fettle serve» o cárguelo en transformers.</translation>
    </message>
    <message>
      <source>Run the saved model on a larger card or the CPU, or load its adapter over a 4-bit base with peft.</source>
      <translation>Ejecute el modelo guardado en una tarjeta mayor o en la CPU, o cargue su adaptador sobre una base de 4 bits con peft.</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>En curso</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Ejecuciones</translation>
    </message>
    <message>
      <source>SSH host, such as me@gpu1</source>
      <translation>Host SSH, como me@gpu1</translation>
    </message>
    <message>
      <source>Save a cleaned copy…</source>
      <translation>Guardar copia limpia…</translation>
    </message>
    <message>
      <source>Save as PNG, PDF or CSV</source>
      <translation>Guardar como PNG, PDF o CSV</translation>
    </message>
    <message>
      <source>Save the config</source>
      <translation>Guardar configuración</translation>
    </message>
    <message>
      <source>Save the config as…</source>
      <translation>Guardar configuración como…</translation>
    </message>
    <message>
      <source>Save the data's outline, the settings, the curves and the scores as one HTML file.</source>
      <translation>Guarda el resumen de los datos, los ajustes, las curvas y las puntuaciones en un solo archivo HTML.</translation>
    </message>
    <message>
      <source>Save the file again with its texts, or set data.text to another column.</source>
      <translation>Vuelva a guardar el archivo con sus textos o indique otra columna en data.text.</translation>
    </message>
    <message>
      <source>Save the one that you want with save_pretrained().</source>
      <translation>Guarde el que quiera con save_pretrained().</translation>
    </message>
    <message>
      <source>Save the table as CSV, XLSX, JSON Lines or Parquet.</source>
      <translation>Guarde la tabla como CSV, XLSX, JSON Lines o Parquet.</translation>
    </message>
    <message>
      <source>Save them as text files. To train on a table, give that file alone.</source>
      <translation>Guárdelos como archivos de texto. Para entrenar con una tabla, indique solo ese archivo.</translation>
    </message>
    <message>
      <source>Saved precision</source>
      <translation>Precisión guardada</translation>
    </message>
    <message>
      <source>Saved to %1</source>
      <translation>Guardado en %1</translation>
    </message>
    <message>
      <source>Saved to {out}</source>
      <translation>Guardado en {out}</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Guardar…</translation>
    </message>
    <message>
      <source>Saving in {precision} raised the validation loss from {before} to {after}. The run's scores are those of the saved model.</source>
      <translation>Guardar en {precision} subió la pérdida de validación de {before} a {after}. Las puntuaciones de la ejecución son las del modelo guardado.</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Guardando…</translation>
    </message>
    <message>
      <source>Say which with data.header.</source>
      <translation>Aclárelo con data.header.</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>Plan de la tasa</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <source>Score</source>
      <comment>verb</comment>
      <translation>Evaluar</translation>
    </message>
    <message>
      <source>Score a file…</source>
      <translation>Evaluar archivo…</translation>
    </message>
    <message>
      <source>Score a labelled file with fettle evaluate --out, and give that folder with --on.</source>
      <translation>Evalúe un archivo etiquetado con fettle evaluate --out e indique esa carpeta con --on.</translation>
    </message>
    <message>
      <source>Score a model</source>
      <translation>Evaluar un modelo</translation>
    </message>
    <message>
      <source>Score the file under Results, or with fettle evaluate, which can use another device.</source>
      <translation>Evalúe el archivo en Resultados o con fettle evaluate, que puede usar otro dispositivo.</translation>
    </message>
    <message>
      <source>Score the file under Results, or with fettle evaluate.</source>
      <translation>Evalúe el archivo en Resultados o con fettle evaluate.</translation>
    </message>
    <message>
      <source>Score the file with this model, and give that folder with --on.</source>
      <translation>Evalúe el archivo con este modelo e indique esa carpeta con --on.</translation>
    </message>
    <message>
      <source>Score them on labelled data before you rely on them.</source>
      <translation>Evalúelos con datos etiquetados antes de fiarse de ellos.</translation>
    </message>
    <message>
      <source>Score {file}</source>
      <translation>Evaluar {file}</translation>
    </message>
    <message>
      <source>Scores differ by at most %1.</source>
      <translation>Las puntuaciones difieren como mucho en %1.</translation>
    </message>
    <message>
      <source>Scoring the rows with the starting model… %1 %</source>
      <translation>Puntuando las filas con el modelo inicial… %1 %</translation>
    </message>
    <message>
      <source>Scoring the test file…</source>
      <translation>Evaluando el archivo de prueba…</translation>
    </message>
    <message>
      <source>Scoring the untuned model…</source>
      <translation>Evaluando el modelo sin ajustar…</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <source>Search on %1</source>
      <translation>Búsqueda con %1</translation>
    </message>
    <message>
      <source>Search options of the model or of training. To try others, queue a sweep.</source>
      <translation>Busque sobre opciones del modelo o del entrenamiento. Para probar otras, ponga un barrido en cola.</translation>
    </message>
    <message>
      <source>Search over your own documents</source>
      <translation>Búsqueda en sus propios documentos</translation>
    </message>
    <message>
      <source>Search the passages of this run's data</source>
      <translation>Buscar en los pasajes de los datos de esta ejecución</translation>
    </message>
    <message>
      <source>Search your own documents</source>
      <translation>Buscar en sus documentos</translation>
    </message>
    <message>
      <source>Searches and cross-validations</source>
      <translation>Búsquedas y validaciones cruzadas</translation>
    </message>
    <message>
      <source>Searching training.epochs would change nothing, because training.max_steps decides.</source>
      <translation>Buscar sobre training.epochs no cambiaría nada, porque prevalece training.max_steps.</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>Buscando…</translation>
    </message>
    <message>
      <source>Second text</source>
      <translation>Segundo texto</translation>
    </message>
    <message>
      <source>Seconds that a run may make no progress before it is ended. Each layer counts as progress, so a slow step is not a stall.</source>
      <translation>Segundos sin progreso antes de terminar una ejecución. Cada capa cuenta como progreso, así que un paso lento no es un atasco.</translation>
    </message>
    <message>
      <source>See "ulimit -a", and the container's limits on memory and processes.</source>
      <translation>Vea «ulimit -a» y los límites de memoria y procesos del contenedor.</translation>
    </message>
    <message>
      <source>See what else uses that device, or leave it out.</source>
      <translation>Vea qué más usa ese dispositivo o exclúyalo.</translation>
    </message>
    <message>
      <source>See what would go with --list. Then answer yes in a terminal, or add --yes.</source>
      <translation>Vea con --list qué se enviaría. Luego responda yes en un terminal o añada --yes.</translation>
    </message>
    <message>
      <source>See who uses it with "fettle devices", and choose a free one.</source>
      <translation>Vea quién la usa con «fettle devices» y elija una libre.</translation>
    </message>
    <message>
      <source>See who uses {count|it|them} with "fettle devices", or queue the run until a GPU is free.</source>
      <translation>Vea quién {count|la|las} usa con «fettle devices», o ponga la ejecución en cola hasta que haya una GPU libre.</translation>
    </message>
    <message>
      <source>See {log}, and run "fettle selftest {device}". "fettle resume" goes on from the last checkpoint.</source>
      <translation>Vea {log} y ejecute «fettle selftest {device}». «fettle resume» continúa desde el último punto de control.</translation>
    </message>
    <message>
      <source>See {log}. If the machine is only slow, raise hardware.stall_seconds. "fettle resume" goes on from the last checkpoint.</source>
      <translation>Vea {log}. Si la máquina solo es lenta, aumente hardware.stall_seconds. «fettle resume» continúa desde el último punto de control.</translation>
    </message>
    <message>
      <source>See {log}. It needs Python 3 with its venv module, a network, and {disk} GB of disk.</source>
      <translation>Consulte {log}. Hace falta Python 3 con su módulo venv, red y {disk} GB de disco.</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Semilla</translation>
    </message>
    <message>
      <source>Seeds</source>
      <translation>Semillas</translation>
    </message>
    <message>
      <source>Select a row to read it here.</source>
      <translation>Seleccione una fila para leerla aquí.</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>Seleccionar todo</translation>
    </message>
    <message>
      <source>Select two or more to compare them. Double-click a name or a note to change it.</source>
      <translation>Seleccione dos o más para compararlas. Haga doble clic en un nombre o una nota para cambiarlos.</translation>
    </message>
    <message>
      <source>Select words to mark them. Ctrl+↓ goes to the next entity.</source>
      <translation>Seleccione palabras para marcarlas. Ctrl+↓ va a la siguiente entidad.</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>Punto y coma</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Enviar</translation>
    </message>
    <message>
      <source>Send a message below, and the model answers here.</source>
      <translation>Envíe un mensaje abajo y el modelo responderá aquí.</translation>
    </message>
    <message>
      <source>Send a pair as ["a", "b"], and several as [["a", "b"], ["c", "d"]].</source>
      <translation>Envíe un par como ["a", "b"], y varios como [["a", "b"], ["c", "d"]].</translation>
    </message>
    <message>
      <source>Send a text as "a", and several as ["a", "b"].</source>
      <translation>Envíe un texto como "a", y varios como ["a", "b"].</translation>
    </message>
    <message>
      <source>Send the header "Authorization: Bearer TOKEN".</source>
      <translation>Envíe la cabecera «Authorization: Bearer TOKEN».</translation>
    </message>
    <message>
      <source>Send valid HTTP/1.1 with short headers, and without long pauses.</source>
      <translation>Envíe HTTP/1.1 válido, con cabeceras cortas y sin pausas largas.</translation>
    </message>
    <message>
      <source>Sending %1 to %2 for the checks: %3 of %4</source>
      <translation>Enviando %1 a %2 para las comprobaciones: %3 de %4</translation>
    </message>
    <message>
      <source>Separated by commas</source>
      <translation>Separados por comas</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>Separador</translation>
    </message>
    <message>
      <source>Serve</source>
      <translation>Servir</translation>
    </message>
    <message>
      <source>Set MASTER_PORT to a free one.</source>
      <translation>Fije MASTER_PORT en uno libre.</translation>
    </message>
    <message>
      <source>Set NCCL_P2P_DISABLE=1. "fettle doctor" tries that.</source>
      <translation>Defina NCCL_P2P_DISABLE=1. «fettle doctor» lo prueba.</translation>
    </message>
    <message>
      <source>Set NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME to one that "fettle doctor" lists, or unset them.</source>
      <translation>Fije NCCL_SOCKET_IFNAME y GLOO_SOCKET_IFNAME en una de las que lista «fettle doctor», o quítelas.</translation>
    </message>
    <message>
      <source>Set data.date_order to day_first, month_first or year_first.</source>
      <translation>Fije data.date_order en day_first, month_first o year_first.</translation>
    </message>
    <message>
      <source>Set data.decimal_mark to the mark that starts a fraction in this file.</source>
      <translation>Indique en data.decimal_mark el signo que separa los decimales en este archivo.</translation>
    </message>
    <message>
      <source>Set data.label to one column for each of the model's labels.</source>
      <translation>Indique en data.label una columna por cada etiqueta del modelo.</translation>
    </message>
    <message>
      <source>Set data.label to one of them.</source>
      <translation>Indique una de ellas en data.label.</translation>
    </message>
    <message>
      <source>Set data.label to the one to train on.</source>
      <translation>Indique en data.label la columna con la que entrenar.</translation>
    </message>
    <message>
      <source>Set data.label to the right column or columns.</source>
      <translation>Indique en data.label la columna o las columnas correctas.</translation>
    </message>
    <message>
      <source>Set data.label to the right column.</source>
      <translation>Indique la columna correcta en data.label.</translation>
    </message>
    <message>
      <source>Set data.label_names to a file that lists the tags, such as O, B-PER and I-PER.</source>
      <translation>Indique en data.label_names un archivo que enumere las marcas, como O, B-PER e I-PER.</translation>
    </message>
    <message>
      <source>Set data.merge_labels to treat them as one, or correct {count|this row|these # rows}.</source>
      <translation>Active data.merge_labels para tratarlas como una sola, o corrija {count|esta fila|estas # filas}.</translation>
    </message>
    <message>
      <source>Set data.pool to a file of texts without labels.</source>
      <translation>Indique en data.pool un archivo de textos sin etiqueta.</translation>
    </message>
    <message>
      <source>Set data.sheet to one of them.</source>
      <translation>Asigne una de ellas a data.sheet.</translation>
    </message>
    <message>
      <source>Set data.sheet to the one to train on.</source>
      <translation>Indique en data.sheet la tabla con la que entrenar.</translation>
    </message>
    <message>
      <source>Set data.sheet to the table to train on. If they are texts in a folder per class, unpack them.</source>
      <translation>Indique en data.sheet la tabla con la que entrenar. Si son textos en una carpeta por clase, descomprímalos.</translation>
    </message>
    <message>
      <source>Set data.system_turns to merge, which puts its text before the user's first turn.</source>
      <translation>Fije data.system_turns en merge, que pone su texto antes del primer turno del usuario.</translation>
    </message>
    <message>
      <source>Set data.task to chat to have it write those answers, or to the kind of label to keep the classifier.</source>
      <translation>Fije data.task en chat para que escriba esas respuestas, o en el tipo de etiqueta para mantener el clasificador.</translation>
    </message>
    <message>
      <source>Set data.task to chat. If another column does hold labels, set data.label to it.</source>
      <translation>Fije data.task en chat. Si otra columna sí contiene etiquetas, indíquela en data.label.</translation>
    </message>
    <message>
      <source>Set data.task to single_label if that is what the labels are.</source>
      <translation>Fije data.task en single_label si las etiquetas son de ese tipo.</translation>
    </message>
    <message>
      <source>Set data.task to the one that is meant.</source>
      <translation>Indique en data.task la tarea deseada.</translation>
    </message>
    <message>
      <source>Set data.task to token_classification. If another column is a label, set data.label to it.</source>
      <translation>Fije data.task en token_classification. Si otra columna es una etiqueta, indíquela en data.label.</translation>
    </message>
    <message>
      <source>Set data.text to the column of words.</source>
      <translation>Indique en data.text la columna de palabras.</translation>
    </message>
    <message>
      <source>Set data.text to the queries, and data.label to the right passage followed by any wrong ones.</source>
      <translation>Indique en data.text las consultas, y en data.label el pasaje correcto seguido de los incorrectos, si los hay.</translation>
    </message>
    <message>
      <source>Set data.text to the right column, and data.text_pair if the model should read two.</source>
      <translation>Indique la columna correcta en data.text, y defina data.text_pair si el modelo debe leer dos.</translation>
    </message>
    <message>
      <source>Set data.unlabelled to keep to train on {count|it|them}, or to skip to leave {count|it|them} out.</source>
      <translation>Fije data.unlabelled en keep para entrenar con {count|ella|ellas}, o en skip para {count|omitirla|omitirlas}.</translation>
    </message>
    <message>
      <source>Set data.validation to a fraction or a file.</source>
      <translation>Indique en data.validation una fracción o un archivo.</translation>
    </message>
    <message>
      <source>Set data.validation to a fraction, or keep the two files apart yourself.</source>
      <translation>Indique una fracción en data.validation, o mantenga usted separados los dos archivos.</translation>
    </message>
    <message>
      <source>Set eos_token in its tokenizer_config.json, or choose another model.</source>
      <translation>Defina eos_token en su tokenizer_config.json o elija otro modelo.</translation>
    </message>
    <message>
      <source>Set it to a file of texts.</source>
      <translation>Indique ahí un archivo de textos.</translation>
    </message>
    <message>
      <source>Set it to {expected}.</source>
      <translation>Indique: {expected}.</translation>
    </message>
    <message>
      <source>Set model.max_length to the length of your longest examples, or add the tokenizer's files.</source>
      <translation>Fije model.max_length en la longitud de sus ejemplos más largos o añada los archivos del tokenizador.</translation>
    </message>
    <message>
      <source>Set model.name to a decoder, such as {model}.</source>
      <translation>Indique en model.name un decodificador, como {model}.</translation>
    </message>
    <message>
      <source>Set model.name to an encoder, such as {model}.</source>
      <translation>Indique en model.name un codificador, como {model}.</translation>
    </message>
    <message>
      <source>Set model.pooling to choose another. A model that was made for embeddings needs far less data.</source>
      <translation>Defina model.pooling para elegir otro. Un modelo hecho para embeddings necesita muchos menos datos.</translation>
    </message>
    <message>
      <source>Set model.quantization to none. If the model then does not fit, add devices.</source>
      <translation>Ponga model.quantization en none. Si entonces el modelo no cabe, añada dispositivos.</translation>
    </message>
    <message>
      <source>Set model.truncation to "tail", or to "head" if that is what you want.</source>
      <translation>Fije model.truncation en «tail», o en «head» si es lo que quiere.</translation>
    </message>
    <message>
      <source>Set model.tuning to lora, or remove LoRA's options.</source>
      <translation>Fije model.tuning en lora o quite las opciones de LoRA.</translation>
    </message>
    <message>
      <source>Set that in the environment of every run. A hang without it often comes from the IOMMU or from ACS.</source>
      <translation>Defínalo en el entorno de cada ejecución. Los bloqueos sin ello suelen deberse a la IOMMU o a ACS.</translation>
    </message>
    <message>
      <source>Set the partition, account, GPUs and time limit with "fettle hosts add {host}". To train on the host itself, give that command --no-slurm.</source>
      <translation>Defina la partición, la cuenta, las GPU y el límite de tiempo con «fettle hosts add {host}». Para entrenar en el propio host, añada --no-slurm a ese comando.</translation>
    </message>
    <message>
      <source>Set to %1</source>
      <translation>Fijar en %1</translation>
    </message>
    <message>
      <source>Set training.batch_size to the number of examples per step that you mean.</source>
      <translation>Fije training.batch_size en el número de ejemplos por paso que desea.</translation>
    </message>
    <message>
      <source>Set training.recipe to plain, or take a BERT, DistilBERT, RoBERTa, XLM-RoBERTa or MPNet model.</source>
      <translation>Fije training.recipe en plain o use un modelo BERT, DistilBERT, RoBERTa, XLM-RoBERTa o MPNet.</translation>
    </message>
    <message>
      <source>Set training.recipe to plain, or train without LoRA.</source>
      <translation>Fije training.recipe en plain o entrene sin LoRA.</translation>
    </message>
    <message>
      <source>Set training.recipe to plain.</source>
      <translation>Fije training.recipe en plain.</translation>
    </message>
    <message>
      <source>Set up a run</source>
      <translation>Preparar una ejecución</translation>
    </message>
    <message>
      <source>Set {option} to a column's name, or to its number from 0. If the columns are wrong, set data.separator. For plain text, set data.task to language_modeling. If the texts still need labels, start with "Label texts" in the window, or with fettle suggest.</source>
      <translation>Asigne a {option} el nombre de una columna o su número desde 0. Si las columnas están mal, defina data.separator. Para texto plano, fije data.task en language_modeling. Si los textos aún necesitan etiquetas, empiece con «Etiquetar textos» en la ventana o con fettle suggest.</translation>
    </message>
    <message>
      <source>Set {option} to one of them; the nearest is "{nearest}".</source>
      <translation>Asigne una de ellas a {option}; la más parecida es «{nearest}».</translation>
    </message>
    <message>
      <source>Set-ups</source>
      <translation>Preparaciones</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <source>Settle them in the labelling tool, and export again.</source>
      <translation>Resuélvalos en la herramienta de etiquetado y vuelva a exportar.</translation>
    </message>
    <message>
      <source>Several columns are chosen for the answers, and a dialogue has one.</source>
      <translation>Hay varias columnas elegidas para las respuestas, y un diálogo solo tiene una.</translation>
    </message>
    <message>
      <source>Several labels per text, or annotators' votes</source>
      <translation>Varias etiquetas por texto o votos de anotadores</translation>
    </message>
    <message>
      <source>Several machines must be told the same run folder.</source>
      <translation>Varias máquinas deben recibir la misma carpeta de ejecución.</translation>
    </message>
    <message>
      <source>Shard size in MB</source>
      <translation>MB por archivo</translation>
    </message>
    <message>
      <source>Sharding</source>
      <translation>Reparto</translation>
    </message>
    <message>
      <source>Share of the rows answered</source>
      <translation>Proporción de filas respondidas</translation>
    </message>
    <message>
      <source>Share that is right</source>
      <translation>Tasa de acierto</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>Hoja</translation>
    </message>
    <message>
      <source>Sheet "{sheet}" is larger than the limit of {millions} million cells.</source>
      <translation>La hoja «{sheet}» supera el límite de {millions} millones de celdas.</translation>
    </message>
    <message>
      <source>Shell script</source>
      <translation>Script de shell</translation>
    </message>
    <message>
      <source>Shorten it, or set "truncate" to true.</source>
      <translation>Acórtela o fije "truncate" en true.</translation>
    </message>
    <message>
      <source>Shorten the prompt, or leave out earlier turns.</source>
      <translation>Acorte el prompt u omita turnos anteriores.</translation>
    </message>
    <message>
      <source>Shortly before this limit, the run saves and joins the queue again.</source>
      <translation>Poco antes de este límite, la ejecución guarda y vuelve a la cola.</translation>
    </message>
    <message>
      <source>Show all mistakes</source>
      <translation>Ver todos los errores</translation>
    </message>
    <message>
      <source>Show all rows</source>
      <translation>Ver todas</translation>
    </message>
    <message>
      <source>Show all runs</source>
      <translation>Ver todas las ejecuciones</translation>
    </message>
    <message>
      <source>Show in Rows</source>
      <translation>Ver en Filas</translation>
    </message>
    <message>
      <source>Show rows</source>
      <translation>Ver filas</translation>
    </message>
    <message>
      <source>Show the files</source>
      <translation>Ver los archivos</translation>
    </message>
    <message>
      <source>Show tokens</source>
      <translation>Ver tokens</translation>
    </message>
    <message>
      <source>Shows the text as the model gets it.</source>
      <translation>Muestra el texto tal como lo recibe el modelo.</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <translation>Barajar</translation>
    </message>
    <message>
      <source>Similarity scale</source>
      <translation>Escala de similitud</translation>
    </message>
    <message>
      <source>Since step {step} the validation loss has risen while the training loss fell.</source>
      <translation>Desde el paso {step}, la pérdida de validación sube mientras la de entrenamiento baja.</translation>
    </message>
    <message>
      <source>Single quotes</source>
      <translation>Comillas simples</translation>
    </message>
    <message>
      <source>Single-label</source>
      <translation>Una etiqueta</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Omitir</translation>
    </message>
    <message>
      <source>Skip them</source>
      <translation>Omitirlas</translation>
    </message>
    <message>
      <source>Slurm chooses the devices when the job starts. Checks, audits and Try it use the login node.</source>
      <translation>Slurm elige los dispositivos al iniciarse el trabajo. Las comprobaciones, las revisiones y Probar usan el nodo de acceso.</translation>
    </message>
    <message>
      <source>Slurm on {host} did not take the job: {reason}</source>
      <translation>Slurm no aceptó el trabajo en {host}: {reason}</translation>
    </message>
    <message>
      <source>Slurm's job {id} ended as {state} before its work was done. Its log ends with: {detail}</source>
      <translation>El trabajo {id} de Slurm terminó como {state} antes de completarse. Su registro acaba así: {detail}</translation>
    </message>
    <message>
      <source>Smaller, with rounded weights</source>
      <translation>Más pequeño, con pesos redondeados</translation>
    </message>
    <message>
      <source>Smoothing</source>
      <translation>Suavizado</translation>
    </message>
    <message>
      <source>Something unexpected went wrong: {detail}</source>
      <translation>Ocurrió un error inesperado: {detail}</translation>
    </message>
    <message>
      <source>Sort texts into classes</source>
      <translation>Clasificar textos</translation>
    </message>
    <message>
      <source>Span offsets</source>
      <translation>Posiciones de fragmentos</translation>
    </message>
    <message>
      <source>Speaks against it</source>
      <translation>En contra</translation>
    </message>
    <message>
      <source>Speaks for it</source>
      <translation>A favor</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Partición</translation>
    </message>
    <message>
      <source>Split by</source>
      <translation>Dividir por</translation>
    </message>
    <message>
      <source>Split by group</source>
      <translation>Dividir por grupo</translation>
    </message>
    <message>
      <source>Split by time</source>
      <translation>Dividir por tiempo</translation>
    </message>
    <message>
      <source>Split it, or leave out what the model does not read.</source>
      <translation>Divídala u omita lo que el modelo no lee.</translation>
    </message>
    <message>
      <source>Split it, or remove columns that are not needed.</source>
      <translation>Divídala o quite las columnas innecesarias.</translation>
    </message>
    <message>
      <source>Split it, or start the server with a higher --max-body-bytes.</source>
      <translation>Divídala o inicie el servidor con un --max-body-bytes mayor.</translation>
    </message>
    <message>
      <source>Split it, or start the server with a higher --max-client-batch-size.</source>
      <translation>Divídala o inicie el servidor con un --max-client-batch-size mayor.</translation>
    </message>
    <message>
      <source>Split long documents into passages, or raise model.max_length if the model allows it.</source>
      <translation>Divida los documentos largos en pasajes o aumente model.max_length si el modelo lo permite.</translation>
    </message>
    <message>
      <source>Split seed</source>
      <translation>Semilla de partición</translation>
    </message>
    <message>
      <source>Spurious</source>
      <translation>Espuria</translation>
    </message>
    <message>
      <source>Stall limit</source>
      <translation>Límite de atasco</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Iniciar</translation>
    </message>
    <message>
      <source>Start Fettle with "torchrun --no-python" or srun, or unset RANK and WORLD_SIZE for a run on this machine.</source>
      <translation>Inicie Fettle con «torchrun --no-python» o srun, o quite RANK y WORLD_SIZE para ejecutar en esta máquina.</translation>
    </message>
    <message>
      <source>Start a worker for each device, or unset RANK and WORLD_SIZE to let Fettle start them.</source>
      <translation>Inicie un proceso por dispositivo, o quite RANK y WORLD_SIZE para que los inicie Fettle.</translation>
    </message>
    <message>
      <source>Start again in a new folder. The runs in this one can still be opened.</source>
      <translation>Empiece de nuevo en una carpeta nueva. Las ejecuciones de esta aún se pueden abrir.</translation>
    </message>
    <message>
      <source>Start again with a lower learning rate or a longer warm-up.</source>
      <translation>Empiece de nuevo con menor tasa de aprendizaje o un calentamiento más largo.</translation>
    </message>
    <message>
      <source>Start again with a lower learning rate. The last checkpoint is from before this happened.</source>
      <translation>Empiece de nuevo con menor tasa de aprendizaje. El último punto de control es anterior a esto.</translation>
    </message>
    <message>
      <source>Start it again when you are ready.</source>
      <translation>Vuelva a iniciarlo cuando quiera.</translation>
    </message>
    <message>
      <source>Start it again when you are ready. Large files that have arrived whole are not sent twice.</source>
      <translation>Vuelva a iniciarla cuando quiera. Los archivos grandes que llegaron enteros no se reenvían.</translation>
    </message>
    <message>
      <source>Start it again.</source>
      <translation>Inícielo de nuevo.</translation>
    </message>
    <message>
      <source>Start it again. If it ends again, check that the machine has enough free memory.</source>
      <translation>Vuelva a iniciarlo. Si termina otra vez, compruebe que la máquina tiene suficiente memoria libre.</translation>
    </message>
    <message>
      <source>Start one worker for each GPU, and check CUDA_VISIBLE_DEVICES.</source>
      <translation>Inicie un proceso por GPU y compruebe CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
      <source>Start over</source>
      <translation>Volver a empezar</translation>
    </message>
    <message>
      <source>Start the run</source>
      <translation>Iniciar la ejecución</translation>
    </message>
    <message>
      <source>Start the server</source>
      <translation>Iniciar el servidor</translation>
    </message>
    <message>
      <source>Start the server again.</source>
      <translation>Vuelva a iniciar el servidor.</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Inicio</translation>
    </message>
    <message>
      <source>Starts a new set-up that trains this run's model further, on other data.</source>
      <translation>Inicia una preparación nueva que sigue entrenando el modelo de esta ejecución con otros datos.</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Stay open</source>
      <translation>No cerrar</translation>
    </message>
    <message>
      <source>Steer a chat model by preferences</source>
      <translation>Guiar un modelo de chat con preferencias</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Paso</translation>
    </message>
    <message>
      <source>Step %1 of %2</source>
      <translation>Paso %1 de %2</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>Pasos</translation>
    </message>
    <message>
      <source>Steps between checkpoints, besides those that the clock asks for.</source>
      <translation>Pasos entre puntos de control, además de los que se guardan por tiempo.</translation>
    </message>
    <message>
      <source>Steps between evaluations. Automatic: each epoch, and for chat and plain text also each quarter of a long run. The end of a run is always evaluated.</source>
      <translation>Pasos entre evaluaciones. Automático: cada época y, para chat y texto plano, también cada cuarto de una ejecución larga. El final de una ejecución siempre se evalúa.</translation>
    </message>
    <message>
      <source>Steps: %1. Epochs: %2. Peak rate: %3.</source>
      <translation>Pasos: %1. Épocas: %2. Tasa máxima: %3.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <source>Stop and save</source>
      <translation>Detener y guardar</translation>
    </message>
    <message>
      <source>Stop at once</source>
      <translation>Detener ya</translation>
    </message>
    <message>
      <source>Stop it first, or follow it with "fettle attach".</source>
      <translation>Deténgala primero o sígala con «fettle attach».</translation>
    </message>
    <message>
      <source>Stop the server</source>
      <translation>Detener el servidor</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>Detenida</translation>
    </message>
    <message>
      <source>Stopped on request, before the work was done.</source>
      <translation>Se detuvo a petición antes de terminar el trabajo.</translation>
    </message>
    <message>
      <source>Stopping…</source>
      <translation>Deteniendo…</translation>
    </message>
    <message>
      <source>Stops reading the passages. Those that have been read are kept.</source>
      <translation>Detiene la lectura de los pasajes. Los ya leídos se conservan.</translation>
    </message>
    <message>
      <source>Submit runs to Slurm</source>
      <translation>Enviar ejecuciones a Slurm</translation>
    </message>
    <message>
      <source>Such as windows-1251 or shift_jis. Automatic: UTF-8, UTF-16 or UTF-32 where the file is one of them, else a guess.</source>
      <translation>Como windows-1251 o shift_jis. Automático: UTF-8, UTF-16 o UTF-32 si el archivo lo es; si no, se estima.</translation>
    </message>
    <message>
      <source>Suggested</source>
      <translation>Sugerida</translation>
    </message>
    <message>
      <source>Suggestions are for texts with one label each, and the task is {task}.</source>
      <translation>Las sugerencias son para textos con una etiqueta cada uno, y la tarea es {task}.</translation>
    </message>
    <message>
      <source>Suspect %1 of %2</source>
      <translation>Dudosa %1 de %2</translation>
    </message>
    <message>
      <source>Suspects</source>
      <translation>Dudosas</translation>
    </message>
    <message>
      <source>Suspicion</source>
      <translation>Sospecha</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>Barrido</translation>
    </message>
    <message>
      <source>System</source>
      <comment>a speaker in a dialogue</comment>
      <translation>Sistema</translation>
    </message>
    <message>
      <source>System language</source>
      <translation>Idioma del sistema</translation>
    </message>
    <message>
      <source>System prompt, if any</source>
      <translation>Prompt de sistema (opcional)</translation>
    </message>
    <message>
      <source>System turns</source>
      <translation>Turnos de sistema</translation>
    </message>
    <message>
      <source>Tab</source>
      <translation>Tabulador</translation>
    </message>
    <message>
      <source>Tables and configs</source>
      <translation>Tablas y configuraciones</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Retirar</translation>
    </message>
    <message>
      <source>Take it out of that list, and upload again.</source>
      <translation>Quítelo de esa lista y vuelva a subir.</translation>
    </message>
    <message>
      <source>Takes back the edits to the selected rows.</source>
      <translation>Deshace los cambios de las filas seleccionadas.</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Tarea</translation>
    </message>
    <message>
      <source>Teach a chat model your answers</source>
      <translation>Enseñar sus respuestas a un modelo de chat</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>Temperatura</translation>
    </message>
    <message>
      <source>Temperature</source>
      <comment>of sampling</comment>
      <translation>Temperatura</translation>
    </message>
    <message>
      <source>Templates</source>
      <translation>Plantillas</translation>
    </message>
    <message>
      <source>Test file</source>
      <translation>Archivo de prueba</translation>
    </message>
    <message>
      <source>Test on a file with labels. To label this one, use fettle predict.</source>
      <translation>Pruebe con un archivo con etiquetas. Para etiquetar este, use fettle predict.</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Texto</translation>
    </message>
    <message>
      <source>Text column</source>
      <translation>Columna de texto</translation>
    </message>
    <message>
      <source>Text for the code below</source>
      <translation>Texto para el código de abajo</translation>
    </message>
    <message>
      <source>Text to label</source>
      <translation>Texto por etiquetar</translation>
    </message>
    <message>
      <source>Texts</source>
      <translation>Textos</translation>
    </message>
    <message>
      <source>That tool's files have no place for: {keys}.</source>
      <translation>Los archivos de esa herramienta no admiten: {keys}.</translation>
    </message>
    <message>
      <source>That was the last suspect of %1.</source>
      <translation>Esa era la última fila dudosa de %1.</translation>
    </message>
    <message>
      <source>The 95 % interval: the score on very many such rows is probably in this range.</source>
      <translation>El intervalo del 95 %: la puntuación en muchísimas filas como estas probablemente está en este rango.</translation>
    </message>
    <message>
      <source>The Data page says why, and lets you choose their columns.</source>
      <translation>La página Datos explica por qué y permite elegir sus columnas.</translation>
    </message>
    <message>
      <source>The Hub refuses the request for "{name}" (HTTP {status}): {reason}</source>
      <translation>El Hub rechaza la solicitud de «{name}» (HTTP {status}): {reason}</translation>
    </message>
    <message>
      <source>The Hub shows no Parquet files of a dataset "{name}" (HTTP {status}).</source>
      <translation>El Hub no muestra archivos Parquet de un conjunto de datos «{name}» (HTTP {status}).</translation>
    </message>
    <message>
      <source>The JSON holds several tables: {keys}.</source>
      <translation>El JSON contiene varias tablas: {keys}.</translation>
    </message>
    <message>
      <source>The JSON nests deeper than the limit of {limit} levels.</source>
      <translation>El JSON supera el límite de {limit} niveles de anidación.</translation>
    </message>
    <message>
      <source>The Modelfile's template differs from the model's own for some dialogues, such as those of several turns.</source>
      <translation>La plantilla del Modelfile difiere de la del modelo en algunos diálogos, como los de varios turnos.</translation>
    </message>
    <message>
      <source>The ONNX library could not be loaded: {detail}.</source>
      <translation>No se pudo cargar la biblioteca ONNX: {detail}.</translation>
    </message>
    <message>
      <source>The SSH command could not be started: {reason}</source>
      <translation>No se pudo iniciar el comando SSH: {reason}</translation>
    </message>
    <message>
      <source>The answer could not be written to standard output.</source>
      <translation>No se pudo escribir la respuesta en la salida estándar.</translation>
    </message>
    <message>
      <source>The answers are taken from {taken}, but {other} could be meant too.</source>
      <translation>Las respuestas se toman de {taken}, pero también podría tratarse de {other}.</translation>
    </message>
    <message>
      <source>The arrow keys move the map, + and - zoom, and 0 shows all of it.</source>
      <translation>Las flechas mueven el mapa, + y - cambian el zoom, y 0 lo muestra entero.</translation>
    </message>
    <message>
      <source>The audit doubts no label.</source>
      <translation>La revisión no duda de ninguna etiqueta.</translation>
    </message>
    <message>
      <source>The audit looks for wrong labels, and the task {task} has none.</source>
      <translation>La revisión busca etiquetas erróneas, y la tarea {task} no tiene etiquetas.</translation>
    </message>
    <message>
      <source>The batch size is given per device and the number of devices is not, so one was assumed.</source>
      <translation>Se indica el tamaño de lote por dispositivo, pero no cuántos hay, así que se supuso uno.</translation>
    </message>
    <message>
      <source>The best model is asked for, but no evaluation is.</source>
      <translation>Se pide el mejor modelo, pero ninguna evaluación.</translation>
    </message>
    <message>
      <source>The best model is kept, so nothing is lost. Fewer epochs or training.patience would save time.</source>
      <translation>Se conserva el mejor modelo, así que no se pierde nada. Menos épocas o training.patience ahorrarían tiempo.</translation>
    </message>
    <message>
      <source>The branch, tag or commit of a model on the Hub.</source>
      <translation>La rama, etiqueta o commit de un modelo del Hub.</translation>
    </message>
    <message>
      <source>The cached model has no modules.json, so Fettle cannot tell whether it is a sentence model, and uses the plain recipe. With this few rows, a sentence model learns much more with head_first.</source>
      <translation>El modelo en caché no tiene modules.json, así que Fettle no sabe si es un modelo de oraciones y usa la receta plain. Con tan pocas filas, un modelo de oraciones aprende mucho más con head_first.</translation>
    </message>
    <message>
      <source>The cards reach each other only with {switches}.</source>
      <translation>Las tarjetas solo se comunican con {switches}.</translation>
    </message>
    <message>
      <source>The chat template is not valid Jinja, on its line {line}: {detail}.</source>
      <translation>La plantilla de chat no es Jinja válido, en su línea {line}: {detail}.</translation>
    </message>
    <message>
      <source>The chat template passes over a turn, a tool call or the tools of {count} {count|row|rows}, first on line {line}. The model never sees them.</source>
      <translation>La plantilla de chat pasa por alto un turno, una llamada a herramienta o las herramientas de {count} {count|fila|filas}, por primera vez en la línea {line}. El modelo nunca los ve.</translation>
    </message>
    <message>
      <source>The chat template puts no end token after an answer in {count} {count|row|rows}, first on line {line}, so the model does not learn to stop there.</source>
      <translation>La plantilla de chat no pone un token de fin tras una respuesta en {count} {count|fila|filas}, por primera vez en la línea {line}, así que el modelo no aprende a parar ahí.</translation>
    </message>
    <message>
      <source>The chat template refuses this dialogue. It says: {said}</source>
      <translation>La plantilla de chat rechaza este diálogo. Dice: {said}</translation>
    </message>
    <message>
      <source>The chat template refuses {count} {count|row|rows}, first on line {line}. It says: {said}</source>
      <translation>La plantilla de chat rechaza {count} {count|fila|filas}, por primera vez en la línea {line}. Dice: {said}</translation>
    </message>
    <message>
      <source>The chat template takes no system turn, and {count} {count|row has|rows have} one, first on line {line}. It says: {said}</source>
      <translation>La plantilla de chat no admite turnos de sistema y {count} {count|fila tiene|filas tienen} uno, por primera vez en la línea {line}. Dice: {said}</translation>
    </message>
    <message>
      <source>The chat template uses {name} on its line {line}, which Fettle's Jinja does not have.</source>
      <translation>La plantilla de chat usa {name} en su línea {line}, y el Jinja de Fettle no lo tiene.</translation>
    </message>
    <message>
      <source>The chat template was stopped on its line {line}, at the limit of {limit} {unit}.</source>
      <translation>La plantilla de chat se detuvo en su línea {line}, en el límite de {limit} {unit}.</translation>
    </message>
    <message>
      <source>The chosen and the rejected answer are equal in every row, so there is nothing to learn.</source>
      <translation>La respuesta elegida y la rechazada son iguales en todas las filas, así que no hay nada que aprender.</translation>
    </message>
    <message>
      <source>The chosen answer is the longer one in {percent} % of the {pairs} pairs whose lengths differ. The model may learn only to write more.</source>
      <translation>La respuesta elegida es la más larga en el {percent} % de los {pairs} pares de distinta longitud. Puede que el modelo solo aprenda a escribir más.</translation>
    </message>
    <message>
      <source>The cluster's default</source>
      <translation>La habitual del clúster</translation>
    </message>
    <message>
      <source>The column "{column}" may say which passages are wrong, but it is not used. Every row's passage counts as a right one.</source>
      <translation>La columna «{column}» podría indicar qué pasajes son incorrectos, pero no se usa. El pasaje de cada fila cuenta como correcto.</translation>
    </message>
    <message>
      <source>The column names do not say which is which. "{query}" is taken as the queries, and {passages} as their right passage, followed by any wrong ones or a grade.</source>
      <translation>Los nombres de las columnas no dicen cuál es cuál. Se toma «{query}» como las consultas, y {passages} como su pasaje correcto, seguido de los incorrectos o de un grado, si los hay.</translation>
    </message>
    <message>
      <source>The column that holds the labels, one column per label, or the chosen and the rejected answers. Detected when absent.</source>
      <translation>La columna con las etiquetas, una columna por etiqueta, o las respuestas elegidas y las rechazadas. Si no se indica, se detecta.</translation>
    </message>
    <message>
      <source>The column that holds the texts. Detected when absent.</source>
      <translation>La columna con los textos. Se detecta si no se indica.</translation>
    </message>
    <message>
      <source>The column with the second text of each pair. Detected only when the text column is.</source>
      <translation>La columna con el segundo texto de cada par. Solo se detecta si se detecta la de texto.</translation>
    </message>
    <message>
      <source>The command line is not right: {detail}</source>
      <translation>La línea de comandos no es correcta: {detail}</translation>
    </message>
    <message>
      <source>The command was killed on {host}, with status {status}.</source>
      <translation>Se forzó el fin del comando en {host}, con el estado {status}.</translation>
    </message>
    <message>
      <source>The config</source>
      <translation>La configuración</translation>
    </message>
    <message>
      <source>The config has version {version}, and this Fettle reads version {supported}.</source>
      <translation>La configuración tiene la versión {version} y este Fettle lee la versión {supported}.</translation>
    </message>
    <message>
      <source>The connection to {host} was lost.</source>
      <translation>Se perdió la conexión con {host}.</translation>
    </message>
    <message>
      <source>The conversion needs about {needed}, and the disk of {path} has {free} free.</source>
      <translation>La conversión necesita unos {needed}, y el disco de {path} tiene {free} libres.</translation>
    </message>
    <message>
      <source>The current set-up is always remembered. Give it a name to come back to it after others.</source>
      <translation>La preparación actual siempre se recuerda. Póngale un nombre para volver a ella después de usar otras.</translation>
    </message>
    <message>
      <source>The current set-up takes its place.</source>
      <translation>La preparación actual ocupará su lugar.</translation>
    </message>
    <message>
      <source>The data changed while the folds were being trained, so their scores cannot be put together.</source>
      <translation>Los datos cambiaron mientras se entrenaban los pliegues, así que sus puntuaciones no se pueden combinar.</translation>
    </message>
    <message>
      <source>The data has only one row to train on, so none is left for validation.</source>
      <translation>Los datos solo tienen una fila para entrenar, así que no queda ninguna para validar.</translation>
    </message>
    <message>
      <source>The day that a chat template takes for today, such as 2025-01-31. Automatic: the day on which the run starts.</source>
      <translation>El día que una plantilla de chat toma por hoy, como 2025-01-31. Automático: el día en que se inicia la ejecución.</translation>
    </message>
    <message>
      <source>The default settings beat all that were tried.</source>
      <translation>Los ajustes predeterminados superan a todos los probados.</translation>
    </message>
    <message>
      <source>The default settings did not finish, so the winner cannot be set against them.</source>
      <translation>El ensayo con los ajustes predeterminados no terminó, así que el ganador no se puede comparar con ellos.</translation>
    </message>
    <message>
      <source>The defaults suit most data. What is automatic is chosen from the model and the number of rows.</source>
      <translation>Los valores por defecto sirven para casi todos los datos. Lo automático se elige según el modelo y el número de filas.</translation>
    </message>
    <message>
      <source>The devices split the optimizer's state. It saves much, and costs almost no time.</source>
      <translation>Los dispositivos se reparten el estado del optimizador. Ahorra mucho y casi no cuesta tiempo.</translation>
    </message>
    <message>
      <source>The disk filled up while {path} was being written.</source>
      <translation>El disco se llenó al escribir {path}.</translation>
    </message>
    <message>
      <source>The disk of {host} has no room for {path}.</source>
      <translation>El disco de {host} no tiene espacio para {path}.</translation>
    </message>
    <message>
      <source>The disk of {path} has {free} free, and the model alone needs {needed}.</source>
      <translation>El disco de {path} tiene {free} libres y solo el modelo necesita {needed}.</translation>
    </message>
    <message>
      <source>The disk of {path} has {free} free, and the trained model needs {needed}.</source>
      <translation>El disco de {path} tiene {free} libres y el modelo entrenado necesita {needed}.</translation>
    </message>
    <message>
      <source>The disk of {path} has {free} free, and with its checkpoints the run may need {needed}.</source>
      <translation>El disco de {path} tiene {free} libres y, con sus puntos de control, la ejecución puede necesitar {needed}.</translation>
    </message>
    <message>
      <source>The entities of {count} of the {rows} rows cannot be read.</source>
      <translation>No se pueden leer las entidades de {count} de las {rows} filas.</translation>
    </message>
    <message>
      <source>The evaluation whose answers are shown</source>
      <translation>La evaluación cuyas respuestas se muestran</translation>
    </message>
    <message>
      <source>The export has several columns that may be the annotators' labels: {columns}. "{column}" was taken.</source>
      <translation>La exportación tiene varias columnas que pueden ser las etiquetas de los anotadores: {columns}. Se tomó «{column}».</translation>
    </message>
    <message>
      <source>The file allows {context} tokens in place of {limit}, because llama.cpp has no sliding window for this family.</source>
      <translation>El archivo permite {context} tokens en lugar de {limit}, porque llama.cpp no tiene ventana deslizante para esta familia.</translation>
    </message>
    <message>
      <source>The file already has a column "{column}". That one is unchanged, and the new one is called "{name}".</source>
      <translation>El archivo ya tiene una columna «{column}». Esa no cambia, y la nueva se llama «{name}».</translation>
    </message>
    <message>
      <source>The file could not be read</source>
      <translation>No se pudo leer el archivo</translation>
    </message>
    <message>
      <source>The file gives {count} {count|value|values} for each row, and the model has {outputs}: {known}.</source>
      <translation>El archivo da {count} {count|valor|valores} por fila y el modelo tiene {outputs}: {known}.</translation>
    </message>
    <message>
      <source>The file has changed since the window read it.</source>
      <translation>El archivo ha cambiado desde que la ventana lo leyó.</translation>
    </message>
    <message>
      <source>The file has curly quotes, first on line {line}. They were read as straight ones.</source>
      <translation>El archivo tiene comillas tipográficas, por primera vez en la línea {line}. Se leyeron como rectas.</translation>
    </message>
    <message>
      <source>The file has no data rows.</source>
      <translation>El archivo no tiene filas de datos.</translation>
    </message>
    <message>
      <source>The file has {size}, and the limit for its kind is {limit}.</source>
      <translation>El archivo ocupa {size} y el límite para su tipo es {limit}.</translation>
    </message>
    <message>
      <source>The file has: %1</source>
      <translation>El archivo tiene: %1</translation>
    </message>
    <message>
      <source>The file holds a Python object, such as a whole pickled model, and no state dict.</source>
      <translation>El archivo contiene un objeto de Python, como un modelo entero guardado con pickle, y no un state dict.</translation>
    </message>
    <message>
      <source>The file holds the weights of several models, under these prefixes: {prefixes}</source>
      <translation>El archivo contiene los pesos de varios modelos, con estos prefijos: {prefixes}</translation>
    </message>
    <message>
      <source>The file is not UTF-8 from line {line} on, so those bytes were read as {encoding}.</source>
      <translation>El archivo no es UTF-8 desde la línea {line}, así que esos bytes se leyeron como {encoding}.</translation>
    </message>
    <message>
      <source>The file is not strict JSON: it has comments, surplus commas or Python's spellings. It was read anyway.</source>
      <translation>El archivo no es JSON estricto: tiene comentarios, comas de más o grafías de Python. Aun así se leyó.</translation>
    </message>
    <message>
      <source>The file system refused an operation: {reason}.</source>
      <translation>El sistema de archivos rechazó una operación: {reason}.</translation>
    </message>
    <message>
      <source>The file's labels were matched to the model's by name.</source>
      <translation>Las etiquetas del archivo se emparejaron con las del modelo por nombre.</translation>
    </message>
    <message>
      <source>The file's labels were matched to the model's by number: {pairs}.</source>
      <translation>Las etiquetas del archivo se emparejaron con las del modelo por número: {pairs}.</translation>
    </message>
    <message>
      <source>The files were kept as asked, though they do not answer as the model does in Fettle: {detail}.</source>
      <translation>Los archivos se conservaron como se pidió, aunque no responden igual que el modelo en Fettle: {detail}.</translation>
    </message>
    <message>
      <source>The folder "{name}" was taken to hold unlabelled texts, so its {count} {count|file is|files are} left out.</source>
      <translation>Se supuso que la carpeta «{name}» contiene textos sin etiqueta, así que se {count|omite su archivo|omiten sus # archivos}.</translation>
    </message>
    <message>
      <source>The folder has no {name}, so the judgements in {taken} are used.</source>
      <translation>La carpeta no tiene {name}, así que se usan los juicios de relevancia de {taken}.</translation>
    </message>
    <message>
      <source>The folder looks like one in BEIR's layout, but has no {name}.</source>
      <translation>La carpeta parece tener la estructura de BEIR, pero le falta {name}.</translation>
    </message>
    <message>
      <source>The given label, then the predicted one. Choose a pair to see its rows.</source>
      <translation>La etiqueta dada y luego la predicha. Elija un par para ver sus filas.</translation>
    </message>
    <message>
      <source>The guesses for each mask appear here.</source>
      <translation>Aquí aparecen las predicciones para cada máscara.</translation>
    </message>
    <message>
      <source>The guesses of a quick classifier, fitted to the labels so far.</source>
      <translation>Las predicciones de un clasificador rápido, ajustado a las etiquetas que hay hasta ahora.</translation>
    </message>
    <message>
      <source>The host is ready.</source>
      <translation>El host está listo.</translation>
    </message>
    <message>
      <source>The host needs Python 3 with its venv module, a network, and {disk} GB of disk. Then install again. Without a network, copy LibTorch there and set FETTLE_TORCH_DIR in the host's login script.</source>
      <translation>El host necesita Python 3 con su módulo venv, red y {disk} GB de disco. Luego vuelva a instalar. Sin red, copie LibTorch allí y defina FETTLE_TORCH_DIR en el script de inicio de sesión del host.</translation>
    </message>
    <message>
      <source>The host needs tar, gzip and a home folder in which programs may run. If it lacks a library, build the same commit there, and name that program with "fettle hosts add {host} --program PATH".</source>
      <translation>El host necesita tar, gzip y una carpeta personal en la que puedan ejecutarse programas. Si le falta una biblioteca, compile allí el mismo commit e indique ese programa con «fettle hosts add {host} --program PATH».</translation>
    </message>
    <message>
      <source>The id "{id}" has one text on line {first}, and another on line {line}.</source>
      <translation>El identificador «{id}» tiene un texto en la línea {first} y otro en la línea {line}.</translation>
    </message>
    <message>
      <source>The inspector's file of changes to labels. When absent, NAME.edits.json beside NAME.json is used if it is there.</source>
      <translation>El archivo de cambios de etiquetas del inspector. Si no se indica, se usa NOMBRE.edits.json junto a NOMBRE.json, si existe.</translation>
    </message>
    <message>
      <source>The key of {host} is not the one that this machine knows, so it may be another machine.</source>
      <translation>La clave de {host} no es la que conoce esta máquina, así que podría tratarse de otra máquina.</translation>
    </message>
    <message>
      <source>The label "{label}" looks like another spelling of "{usual}".</source>
      <translation>La etiqueta «{label}» parece otra grafía de «{usual}».</translation>
    </message>
    <message>
      <source>The label names are not usable: {detail}.</source>
      <translation>Los nombres de etiquetas no sirven: {detail}.</translation>
    </message>
    <message>
      <source>The labels are taken from {taken} for want of a better column. The file may have no labels.</source>
      <translation>Las etiquetas se toman de {taken} a falta de una columna mejor. Puede que el archivo no tenga etiquetas.</translation>
    </message>
    <message>
      <source>The labels are taken from {taken}, but {other} could be meant too.</source>
      <translation>Las etiquetas se toman de {taken}, pero también podrían estar en {other}.</translation>
    </message>
    <message>
      <source>The labels in {columns} are read as {task}, but could also be {other}.</source>
      <translation>Las etiquetas de {columns} se leen como {task}, pero también podrían ser {other}.</translation>
    </message>
    <message>
      <source>The labels were edited after that run began. The clone has the current edits, from {path}.</source>
      <translation>Las etiquetas se cambiaron después de iniciarse esa ejecución. El clon tiene los cambios actuales, de {path}.</translation>
    </message>
    <message>
      <source>The launcher's variable {variable} is missing or wrong.</source>
      <translation>La variable {variable} del lanzador falta o es incorrecta.</translation>
    </message>
    <message>
      <source>The limit of {max_length} tokens cuts off the answer of {count} {count|row|rows}, first on line {line}. The longest has {longest} tokens.</source>
      <translation>El límite de {max_length} tokens corta la respuesta de {count} {count|fila|filas}, por primera vez en la línea {line}. La más larga tiene {longest} tokens.</translation>
    </message>
    <message>
      <source>The list of hosts is damaged, or a later release of Fettle has written it.</source>
      <translation>La lista de hosts está dañada o la escribió una versión posterior de Fettle.</translation>
    </message>
    <message>
      <source>The loss or its gradient stopped being a finite number at step {step}.</source>
      <translation>La pérdida o su gradiente dejó de ser un número finito en el paso {step}.</translation>
    </message>
    <message>
      <source>The map cannot be written to {path}.</source>
      <translation>No se puede escribir el mapa en {path}.</translation>
    </message>
    <message>
      <source>The mean gap between the model's confidence and the share that is right.</source>
      <translation>La diferencia media entre la confianza del modelo y la tasa de acierto.</translation>
    </message>
    <message>
      <source>The memory plan on this page uses it. The run itself plans for the cards that it gets.</source>
      <translation>El plan de memoria de esta página usa este valor. La ejecución planea para las tarjetas que reciba.</translation>
    </message>
    <message>
      <source>The messages or tools of {count} {count|row|rows} cannot be read, first on line {line}, which has: {found}</source>
      <translation>No se pueden leer los mensajes o las herramientas de {count} {count|fila|filas}, por primera vez en la línea {line}, que tiene: {found}</translation>
    </message>
    <message>
      <source>The metric that says which evaluation's model is kept; the lower loss breaks a tie. Automatic: f1_macro, mse for regression, f1 for entities, ndcg_10 for search models, or loss for language models.</source>
      <translation>La métrica que decide de qué evaluación se conserva el modelo; la menor pérdida desempata. Automático: f1_macro, mse para regresión, f1 para entidades, ndcg_10 para modelos de búsqueda, o loss para modelos de lenguaje.</translation>
    </message>
    <message>
      <source>The metrics say nothing of {count} {count|label|labels} that validation has no row of: {labels}.</source>
      <translation>Las métricas no dicen nada de {count} {count|etiqueta|etiquetas} sin filas de validación: {labels}.</translation>
    </message>
    <message>
      <source>The model</source>
      <translation>El modelo</translation>
    </message>
    <message>
      <source>The model "{name}" has no revision "{revision}".</source>
      <translation>El modelo «{name}» no tiene la revisión «{revision}».</translation>
    </message>
    <message>
      <source>The model can be tried once the run has completed or been stopped.</source>
      <translation>El modelo se puede probar cuando la ejecución se complete o se detenga.</translation>
    </message>
    <message>
      <source>The model cannot read this row; see Findings</source>
      <translation>El modelo no puede leer esta fila; vea Avisos</translation>
    </message>
    <message>
      <source>The model could not answer this request: {detail}</source>
      <translation>El modelo no pudo responder a esta petición: {detail}</translation>
    </message>
    <message>
      <source>The model gives values that are not numbers, before any training.</source>
      <translation>El modelo da valores que no son números, antes de entrenar nada.</translation>
    </message>
    <message>
      <source>The model has changed since it was converted. Convert it again.</source>
      <translation>El modelo ha cambiado desde que se convirtió. Vuelva a convertirlo.</translation>
    </message>
    <message>
      <source>The model has no chat template, so it is trained with a plain one, which is saved with it.</source>
      <translation>El modelo no tiene plantilla de chat, así que se entrena con una sencilla, que se guarda con él.</translation>
    </message>
    <message>
      <source>The model has no files of sentence-transformers, so its pooling is taken to be "{pooling}".</source>
      <translation>El modelo no tiene archivos de sentence-transformers, así que se supone que su pooling es «{pooling}».</translation>
    </message>
    <message>
      <source>The model has no head for guessing masked tokens, so a new one is trained. The loss starts high, and the model may lose some of what it was tuned for.</source>
      <translation>El modelo no tiene cabeza para predecir tokens enmascarados, así que se entrena una nueva. La pérdida empieza alta y el modelo puede perder parte de aquello para lo que se ajustó.</translation>
    </message>
    <message>
      <source>The model has no token for {percent} % of the text, first on line {line}.</source>
      <translation>El modelo no tiene token para el {percent} % del texto, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>The model has no validation rows, so the conversion was checked on {count} texts of Fettle's own.</source>
      <translation>El modelo no tiene filas de validación, así que la conversión se comprobó con {count} textos propios de Fettle.</translation>
    </message>
    <message>
      <source>The model has prompts for queries and for passages, and these texts got neither.</source>
      <translation>El modelo tiene prompts para consultas y para pasajes, y estos textos no recibieron ninguno.</translation>
    </message>
    <message>
      <source>The model has read {rows} texts.</source>
      <translation>El modelo ha leído {rows} textos.</translation>
    </message>
    <message>
      <source>The model has several chat templates ({names}), and none is its default.</source>
      <translation>El modelo tiene varias plantillas de chat ({names}) y ninguna es la predeterminada.</translation>
    </message>
    <message>
      <source>The model has thresholds or a cut-off, and an ONNX file gives only scores.</source>
      <translation>El modelo tiene umbrales o un corte, y un archivo ONNX solo da puntuaciones.</translation>
    </message>
    <message>
      <source>The model has {name}, and Fettle reads only model.safetensors or pytorch_model.bin.</source>
      <translation>El modelo tiene {name} y Fettle solo lee model.safetensors o pytorch_model.bin.</translation>
    </message>
    <message>
      <source>The model in {folder} has no {wanted}.</source>
      <translation>Al modelo de {folder} le falta: {wanted}.</translation>
    </message>
    <message>
      <source>The model is a decoder of the family "{family}", and Fettle writes ONNX only for encoders.</source>
      <translation>El modelo es un decodificador de la familia «{family}», y Fettle solo escribe ONNX para codificadores.</translation>
    </message>
    <message>
      <source>The model is chosen on the validation rows, so test it on others.</source>
      <translation>El modelo se elige con las filas de validación, así que pruébelo con otras.</translation>
    </message>
    <message>
      <source>The model is complete, but it could not score the test file: {cause}</source>
      <translation>El modelo está completo, pero no pudo evaluar el archivo de prueba: {cause}</translation>
    </message>
    <message>
      <source>The model is of the family "{family}", which Fettle cannot train.</source>
      <translation>El modelo es de la familia «{family}», que Fettle no puede entrenar.</translation>
    </message>
    <message>
      <source>The model is on %1</source>
      <translation>El modelo está en %1</translation>
    </message>
    <message>
      <source>The model is on this machine now.</source>
      <translation>El modelo ya está en esta máquina.</translation>
    </message>
    <message>
      <source>The model is ready.</source>
      <translation>El modelo está listo.</translation>
    </message>
    <message>
      <source>The model is saved, but its answers to validation rows are missing: {detail}</source>
      <translation>El modelo está guardado, pero faltan sus respuestas a las filas de validación: {detail}</translation>
    </message>
    <message>
      <source>The model leaves its prompts out of the pooling, which Fettle does not support.</source>
      <translation>El modelo excluye sus prompts del pooling, algo que Fettle no admite.</translation>
    </message>
    <message>
      <source>The model names no end token, so nothing could mark where an answer or a document ends.</source>
      <translation>El modelo no indica un token de fin, así que nada podría marcar dónde acaba una respuesta o un documento.</translation>
    </message>
    <message>
      <source>The model needs {tokens} tokens for an average word, where about 1.3 is usual.</source>
      <translation>El modelo necesita de media {tokens} tokens por palabra, cuando lo habitual es cerca de 1,3.</translation>
    </message>
    <message>
      <source>The model of {path} is still on {host}.</source>
      <translation>El modelo de {path} sigue en {host}.</translation>
    </message>
    <message>
      <source>The model reads pairs of texts, and input {index} is a single text.</source>
      <translation>El modelo lee pares de textos, y la entrada {index} es un solo texto.</translation>
    </message>
    <message>
      <source>The model reads single texts, and input {index} is a pair.</source>
      <translation>El modelo lee textos sueltos, y la entrada {index} es un par.</translation>
    </message>
    <message>
      <source>The model that is chosen on the Model page reads each text once. What it makes of them is kept, and the audit uses it too.</source>
      <translation>El modelo elegido en la página Modelo lee cada texto una vez. El resultado se conserva, y la revisión también lo usa.</translation>
    </message>
    <message>
      <source>The model that the run started from was not scored for comparison: {cause}</source>
      <translation>El modelo inicial de la ejecución no se evaluó para comparar: {cause}</translation>
    </message>
    <message>
      <source>The model that the run started from, on the same passages</source>
      <translation>El modelo inicial de la ejecución, con los mismos pasajes</translation>
    </message>
    <message>
      <source>The model was trained for the task "{task}", and not to search.</source>
      <translation>El modelo se entrenó para la tarea «{task}», no para buscar.</translation>
    </message>
    <message>
      <source>The model was trained on pairs of texts, and no second text was found among: {columns}.</source>
      <translation>El modelo se entrenó con pares de textos y no se halló un segundo texto entre: {columns}.</translation>
    </message>
    <message>
      <source>The model was trained with the column {missing}, which this file lacks, so {chosen} is used.</source>
      <translation>El modelo se entrenó con la columna {missing}, que falta en este archivo, así que se usa {chosen}.</translation>
    </message>
    <message>
      <source>The model's classifier is for other labels ({labels}), so a new one is trained.</source>
      <translation>El clasificador del modelo es para otras etiquetas ({labels}), así que se entrena uno nuevo.</translation>
    </message>
    <message>
      <source>The model's config has no "model_type", which names its family.</source>
      <translation>La configuración del modelo no tiene «model_type», que indica su familia.</translation>
    </message>
    <message>
      <source>The model's config is not usable: {detail}.</source>
      <translation>La configuración del modelo no sirve: {detail}.</translation>
    </message>
    <message>
      <source>The model's config sets {key} to {value}, which Fettle does not support.</source>
      <translation>La configuración del modelo fija {key} en {value}, lo que Fettle no admite.</translation>
    </message>
    <message>
      <source>The model's config.json has {key} {expected}, and the tokenizer gives that special token the id {found}.</source>
      <translation>En el config.json del modelo, {key} es {expected}, y el tokenizador da a ese token especial el id {found}.</translation>
    </message>
    <message>
      <source>The model's files lack {count} of its weights: {names}.</source>
      <translation>En los archivos del modelo {count|falta|faltan} {count} de sus pesos: {names}.</translation>
    </message>
    <message>
      <source>The model's folder also holds a PEFT adapter. Fettle uses the model without it.</source>
      <translation>La carpeta del modelo también contiene un adaptador PEFT. Fettle usa el modelo sin él.</translation>
    </message>
    <message>
      <source>The model's folder has no tokenizer, so the plan takes every example to be {length} tokens long.</source>
      <translation>La carpeta del modelo no tiene tokenizador, así que el plan supone que cada ejemplo tiene {length} tokens.</translation>
    </message>
    <message>
      <source>The model's outputs stopped being finite numbers while it was answering.</source>
      <translation>Las salidas del modelo dejaron de ser números finitos mientras respondía.</translation>
    </message>
    <message>
      <source>The model's settings for generating ask for {keys}, which Fettle does not apply.</source>
      <translation>Los ajustes de generación del modelo piden {keys}, que Fettle no aplica.</translation>
    </message>
    <message>
      <source>The model's temperature of {temperature} is part of the ONNX file, whose logits are divided by it.</source>
      <translation>La temperatura del modelo, {temperature}, forma parte del archivo ONNX, cuyos logits se dividen entre ella.</translation>
    </message>
    <message>
      <source>The model's tokenizer has no mask token, so this encoder cannot learn from plain text.</source>
      <translation>El tokenizador del modelo no tiene token de máscara, así que este codificador no puede aprender de texto plano.</translation>
    </message>
    <message>
      <source>The model's tokenizer is a {name}, which Fettle does not support.</source>
      <translation>El tokenizador del modelo es un {name}, que Fettle no admite.</translation>
    </message>
    <message>
      <source>The model's tokenizer is not usable: {detail}.</source>
      <translation>El tokenizador del modelo no sirve: {detail}.</translation>
    </message>
    <message>
      <source>The model's tokenizer is set to keep the end of a long text, and this run keeps the start.</source>
      <translation>El tokenizador del modelo está configurado para conservar el final de un texto largo, y esta ejecución conserva el inicio.</translation>
    </message>
    <message>
      <source>The model's tokenizer uses the {step} "{type}", which Fettle does not have.</source>
      <translation>El tokenizador del modelo usa {step} «{type}», que Fettle no tiene.</translation>
    </message>
    <message>
      <source>The model's vectors pass through the module "{module}", which Fettle does not compute.</source>
      <translation>Los vectores del modelo pasan por el módulo «{module}», que Fettle no calcula.</translation>
    </message>
    <message>
      <source>The model's weights are already quantized with {method}, and Fettle cannot train those.</source>
      <translation>Los pesos del modelo ya están cuantizados con {method}, y Fettle no puede entrenarlos.</translation>
    </message>
    <message>
      <source>The model's worker failed, and is started again: {detail}</source>
      <translation>El proceso del modelo falló y se está reiniciando: {detail}</translation>
    </message>
    <message>
      <source>The model's worker has failed, and the model is not loaded again yet.</source>
      <translation>El proceso del modelo ha fallado y el modelo aún no se ha vuelto a cargar.</translation>
    </message>
    <message>
      <source>The most languages</source>
      <translation>El que más idiomas cubre</translation>
    </message>
    <message>
      <source>The most tokens in one forward pass; a longer example goes alone. It changes speed and memory, not a step's examples. Automatic: what fits.</source>
      <translation>El máximo de tokens en una pasada hacia delante; un ejemplo más largo va solo. Cambia la velocidad y la memoria, no los ejemplos de un paso. Automático: lo que quepa.</translation>
    </message>
    <message>
      <source>The name of a workbook's sheet, or of a table in a zip or JSON file. Automatic: the sheet with the most rows, or the training split.</source>
      <translation>El nombre de una hoja de un libro, o de una tabla de un archivo zip o JSON. Automático: la hoja con más filas o la partición de entrenamiento.</translation>
    </message>
    <message>
      <source>The number format of the computation; the weights that are trained are kept in fp32. Automatic: bf16 on cards that have it, fp16 on older ones, fp32 on a CPU.</source>
      <translation>El formato numérico del cálculo; los pesos que se entrenan se guardan en fp32. Automático: bf16 en tarjetas que lo admiten, fp16 en las antiguas, fp32 en CPU.</translation>
    </message>
    <message>
      <source>The number of optimizer steps. When given, it decides in place of the epochs.</source>
      <translation>El número de pasos del optimizador. Si se indica, prevalece sobre las épocas.</translation>
    </message>
    <message>
      <source>The numbers of "{label}" are large and close together, and {precision} has too few digits to tell them apart.</source>
      <translation>Los números de «{label}» son grandes y muy cercanos, y {precision} tiene muy pocos dígitos para distinguirlos.</translation>
    </message>
    <message>
      <source>The numbers of "{label}" lie around {median}, give or take {spread}. A model's outputs hardly move that far.</source>
      <translation>Los números de «{label}» rondan {median}, con un margen de {spread}. Las salidas de un modelo apenas llegan tan lejos.</translation>
    </message>
    <message>
      <source>The other workers spend much of their time waiting for worker {rank} ({device}).</source>
      <translation>Los demás procesos pasan mucho tiempo esperando al proceso {rank} ({device}).</translation>
    </message>
    <message>
      <source>The outputs of this {task} model are not probabilities of labels, so there is nothing to calibrate.</source>
      <translation>Las salidas de este modelo de {task} no son probabilidades de etiquetas, así que no hay nada que calibrar.</translation>
    </message>
    <message>
      <source>The pairs with the lowest margin</source>
      <translation>Los pares con menor margen</translation>
    </message>
    <message>
      <source>The peak rate of AdamW. Automatic: chosen from the model's size and from whether LoRA is on.</source>
      <translation>La tasa máxima de AdamW. Automático: según el tamaño del modelo y si se usa LoRA.</translation>
    </message>
    <message>
      <source>The pool is already fully labelled, in its column {column}. Those labels are not used.</source>
      <translation>El pool ya está etiquetado por completo, en su columna {column}. Esas etiquetas no se usan.</translation>
    </message>
    <message>
      <source>The precision of the saved model. Automatic: that of its source for a decoder, and fp32 for an encoder.</source>
      <translation>La precisión del modelo guardado. Automático: la de su origen para un decodificador, y fp32 para un codificador.</translation>
    </message>
    <message>
      <source>The pretrained model to start from. One from the Hub is downloaded only once.</source>
      <translation>El modelo preentrenado del que partir. Si es del Hub, se descarga una sola vez.</translation>
    </message>
    <message>
      <source>The process that watches the run has not answered for {seconds} s, so the workers end themselves.</source>
      <translation>El supervisor de la ejecución lleva {seconds} s sin responder, así que los procesos se cierran solos.</translation>
    </message>
    <message>
      <source>The projections that get adapters: the four of attention, or those of the feed-forward layers too. Automatic: query and value in an encoder, and every projection in a decoder.</source>
      <translation>Las proyecciones que reciben adaptadores: las cuatro de la atención, o también las de las capas feed-forward. Automático: consulta y valor en un codificador, y todas en un decodificador.</translation>
    </message>
    <message>
      <source>The prompt of {count} {count|row|rows} already has a chat template's marks, first on line {line}. The model's template is put around them once more.</source>
      <translation>El prompt de {count} {count|fila|filas} ya tiene las marcas de una plantilla de chat, por primera vez en la línea {line}. La plantilla del modelo se les aplica una vez más.</translation>
    </message>
    <message>
      <source>The prompts are in {column}, but {count} {count|row has its|rows have theirs} elsewhere, first in {other} on line {line}.</source>
      <translation>Los prompts están en {column}, pero {count} {count|fila tiene el suyo|filas tienen el suyo} en otro lugar, por primera vez en {other}, en la línea {line}.</translation>
    </message>
    <message>
      <source>The queue keeps ending without finishing {path}.</source>
      <translation>La cola termina una y otra vez sin completar {path}.</translation>
    </message>
    <message>
      <source>The quick audit takes at most {limit} rows.</source>
      <translation>La revisión rápida admite como máximo {limit} filas.</translation>
    </message>
    <message>
      <source>The recipe head_first adds a layer to the model, which a LoRA adapter cannot hold.</source>
      <translation>La receta head_first añade al modelo una capa que un adaptador LoRA no puede contener.</translation>
    </message>
    <message>
      <source>The recipe head_first cannot be used with a model of the type {family}.</source>
      <translation>La receta head_first no se puede usar con un modelo del tipo {family}.</translation>
    </message>
    <message>
      <source>The recipe head_first is for texts with one label each, and the task is {task}.</source>
      <translation>La receta head_first es para textos con una etiqueta cada uno, y la tarea es {task}.</translation>
    </message>
    <message>
      <source>The repository "{name}" exists. Its files of the same names are replaced, and its others stay.</source>
      <translation>El repositorio «{name}» ya existe. Sus archivos del mismo nombre se reemplazan y los demás se conservan.</translation>
    </message>
    <message>
      <source>The repository "{name}" is private, and stays so.</source>
      <translation>El repositorio «{name}» es privado y seguirá siéndolo.</translation>
    </message>
    <message>
      <source>The repository "{name}" is public, so everyone could download the model.</source>
      <translation>El repositorio «{name}» es público, así que cualquiera podría descargar el modelo.</translation>
    </message>
    <message>
      <source>The request asks for {count} answers, and the limit is {limit}.</source>
      <translation>La petición pide {count} respuestas, y el límite es {limit}.</translation>
    </message>
    <message>
      <source>The request is larger than the limit of {limit} bytes.</source>
      <translation>La petición supera el límite de {limit} bytes.</translation>
    </message>
    <message>
      <source>The request is not valid HTTP, its headers are too long, or it did not arrive in time.</source>
      <translation>La petición no es HTTP válido, sus cabeceras son demasiado largas o no llegó a tiempo.</translation>
    </message>
    <message>
      <source>The request lacks this server's token.</source>
      <translation>A la petición le falta el token de este servidor.</translation>
    </message>
    <message>
      <source>The request's JSON has more than {limit} fields.</source>
      <translation>El JSON de la petición tiene más de {limit} campos.</translation>
    </message>
    <message>
      <source>The request's header {header} names {name}, so it may come from a foreign web page.</source>
      <translation>La cabecera {header} de la petición indica {name}, así que puede venir de una página web ajena.</translation>
    </message>
    <message>
      <source>The result is not affected. Please report this with the output of "fettle selftest {device}".</source>
      <translation>El resultado no se ve afectado. Notifíquelo con la salida de «fettle selftest {device}».</translation>
    </message>
    <message>
      <source>The rows cannot be cut into {parts} parts: there {count|is only # row, group or time|are only # rows, groups or times} to tell apart.</source>
      <translation>Las filas no se pueden dividir en {parts} partes: solo hay {count|# fila, grupo o momento|# filas, grupos o momentos} que distinguir.</translation>
    </message>
    <message>
      <source>The rows cannot be grouped by "{column}". The file has: {columns}.</source>
      <translation>Las filas no se pueden agrupar por «{column}». El archivo tiene: {columns}.</translation>
    </message>
    <message>
      <source>The rows cannot be written to {path}.</source>
      <translation>No se pueden escribir las filas en {path}.</translation>
    </message>
    <message>
      <source>The rows do not fit on one sheet, so they take {sheets} sheets.</source>
      <translation>Las filas no caben en una hoja, así que ocupan {sheets} hojas.</translation>
    </message>
    <message>
      <source>The rows fall into no groups</source>
      <translation>Las filas no forman grupos</translation>
    </message>
    <message>
      <source>The rows in {path} were scored by another model.</source>
      <translation>Las filas de {path} las evaluó otro modelo.</translation>
    </message>
    <message>
      <source>The rows that the model expected least</source>
      <translation>Las filas que el modelo menos esperaba</translation>
    </message>
    <message>
      <source>The rows whose results are shown</source>
      <translation>Las filas cuyos resultados se muestran</translation>
    </message>
    <message>
      <source>The run goes on by itself from step {step}, after this: {cause}</source>
      <translation>La ejecución continúa sola desde el paso {step}, tras esto: {cause}</translation>
    </message>
    <message>
      <source>The run has written nothing for {seconds} s, so its "fettle" process is frozen or suspended.</source>
      <translation>La ejecución lleva {seconds} s sin escribir nada, así que su proceso «fettle» está bloqueado o suspendido.</translation>
    </message>
    <message>
      <source>The run in {path} has no model on {host} yet.</source>
      <translation>La ejecución de {path} aún no tiene modelo en {host}.</translation>
    </message>
    <message>
      <source>The run in {path} is not going: it is {status}.</source>
      <translation>La ejecución de {path} no está en curso. Su estado: {status}.</translation>
    </message>
    <message>
      <source>The run in {path} is still going on {host}.</source>
      <translation>La ejecución de {path} sigue en marcha en {host}.</translation>
    </message>
    <message>
      <source>The run in {path} is still going.</source>
      <translation>La ejecución de {path} sigue en curso.</translation>
    </message>
    <message>
      <source>The run is no longer followed, and continues on {host}.</source>
      <translation>La ejecución ya no se sigue, y continúa en {host}.</translation>
    </message>
    <message>
      <source>The run is still training</source>
      <translation>La ejecución sigue entrenando</translation>
    </message>
    <message>
      <source>The run uses only {devices}, as more GPUs would mostly wait for each other. A step takes an estimated {step} ms, and {other_step} ms on {other_count} GPUs.</source>
      <translation>La ejecución solo usa {devices}, ya que más GPU pasarían casi todo el tiempo esperándose. Se estima que un paso tarda {step} ms, y {other_step} ms con {other_count} GPU.</translation>
    </message>
    <message>
      <source>The run uses only {devices}. The other free GPUs lack the memory or the precision, or MIG keeps them from working together.</source>
      <translation>La ejecución solo usa {devices}. A las demás GPU libres les falta memoria o la precisión, o MIG les impide trabajar juntas.</translation>
    </message>
    <message>
      <source>The run uses {devices}, as a step has enough work to share. It takes an estimated {step} ms, and {other_step} ms on {other_count} {other_count|GPU|GPUs}.</source>
      <translation>La ejecución usa {devices}, ya que un paso tiene trabajo suficiente para repartir. Se estima que tarda {step} ms, y {other_step} ms con {other_count} GPU.</translation>
    </message>
    <message>
      <source>The run uses {devices}, as it does not fit in the memory of fewer GPUs.</source>
      <translation>La ejecución usa {devices}, ya que no cabe en la memoria de menos GPU.</translation>
    </message>
    <message>
      <source>The run was cut off without a word: its "fettle" process was killed, or the machine went down.</source>
      <translation>La ejecución se cortó sin aviso: se mató su proceso «fettle» o se apagó la máquina.</translation>
    </message>
    <message>
      <source>The run was stopped before it began.</source>
      <translation>La ejecución se detuvo antes de empezar.</translation>
    </message>
    <message>
      <source>The run was stopped while it mined hard negatives, before its next step.</source>
      <translation>La ejecución se detuvo mientras extraía negativos difíciles, antes de su siguiente paso.</translation>
    </message>
    <message>
      <source>The run was stopped while it scored the test file. Its model is complete.</source>
      <translation>La ejecución se detuvo mientras evaluaba el archivo de prueba. Su modelo está completo.</translation>
    </message>
    <message>
      <source>The run {path} has no finished model to continue from.</source>
      <translation>La ejecución {path} no tiene un modelo terminado desde el que continuar.</translation>
    </message>
    <message>
      <source>The run's config.json has been edited: {key} was {was} and is now {now}.</source>
      <translation>Se ha editado el config.json de la ejecución: {key} era {was} y ahora es {now}.</translation>
    </message>
    <message>
      <source>The run's hard negatives are missing or damaged, so they are mined again.</source>
      <translation>Los negativos difíciles de la ejecución faltan o están dañados, así que se extraen de nuevo.</translation>
    </message>
    <message>
      <source>The run's model is missing</source>
      <translation>Falta el modelo de la ejecución</translation>
    </message>
    <message>
      <source>The run's training file is gone or has changed, so these rows were not checked for leaks from it.</source>
      <translation>El archivo de entrenamiento de la ejecución ya no está o ha cambiado, así que no se comprobó si estas filas se filtraron de él.</translation>
    </message>
    <message>
      <source>The run's {input} changed after it began, so it cannot go on as it would have.</source>
      <translation>Una entrada de la ejecución ({input}) cambió tras el inicio, así que no puede seguir como lo habría hecho.</translation>
    </message>
    <message>
      <source>The same as the reference</source>
      <translation>Igual que la referencia</translation>
    </message>
    <message>
      <source>The saved model is not affected. Restore the file from a copy, or clone the run and train it again.</source>
      <translation>El modelo guardado no se ve afectado. Restaure el archivo desde una copia, o clone la ejecución y entrénela de nuevo.</translation>
    </message>
    <message>
      <source>The scores here compare fairly between runs: tuned thresholds flatter the validation rows that they were tuned on.</source>
      <translation>Estas puntuaciones permiten comparar ejecuciones con justicia: los umbrales ajustados inflan el resultado en las filas de validación con las que se ajustaron.</translation>
    </message>
    <message>
      <source>The search goes on without it. A rate that is too high is the usual cause.</source>
      <translation>La búsqueda continúa sin él. La causa habitual es una tasa demasiado alta.</translation>
    </message>
    <message>
      <source>The server answers programs on this machine, and ends with the window.</source>
      <translation>El servidor responde a programas de esta máquina y termina al cerrar la ventana.</translation>
    </message>
    <message>
      <source>The server has ended without being asked to. {words}</source>
      <translation>El servidor terminó sin que se le pidiera. {words}</translation>
    </message>
    <message>
      <source>The server is at its limit of {limit} requests under way.</source>
      <translation>El servidor está en su límite de {limit} peticiones en curso.</translation>
    </message>
    <message>
      <source>The server's token is empty, or has characters that cannot be sent in a header.</source>
      <translation>El token del servidor está vacío o tiene caracteres que no pueden enviarse en una cabecera.</translation>
    </message>
    <message>
      <source>The setting "{setting}" of {host} cannot be "{value}".</source>
      <translation>El ajuste «{setting}» de {host} no puede ser «{value}».</translation>
    </message>
    <message>
      <source>The share of each target that is spread evenly over the other answers too.</source>
      <translation>La parte de cada objetivo que se reparte por igual también entre las demás respuestas.</translation>
    </message>
    <message>
      <source>The share of each text's tokens that an encoder must guess when it learns from plain text. Automatic: 0.15.</source>
      <translation>La parte de los tokens de cada texto que un codificador debe predecir al aprender de texto plano. Automático: 0.15.</translation>
    </message>
    <message>
      <source>The share of generated answers that equal their reference, with its 95 % interval.</source>
      <translation>La proporción de respuestas generadas iguales a su referencia, con su intervalo del 95 %.</translation>
    </message>
    <message>
      <source>The spans fit their words only as data.offsets {counting}, and were read so.</source>
      <translation>Los fragmentos solo encajan con sus palabras con data.offsets {counting}, y así se han leído.</translation>
    </message>
    <message>
      <source>The spans on line {line} fit their text in more than one way of counting.</source>
      <translation>Los fragmentos de la línea {line} encajan en su texto con más de una forma de contar.</translation>
    </message>
    <message>
      <source>The steps since then are done again. If you did not change the file, check the disk.</source>
      <translation>Los pasos posteriores se repiten. Si no modificó el archivo, revise el disco.</translation>
    </message>
    <message>
      <source>The table is larger than a workbook's limit of {columns} columns and 4 GB.</source>
      <translation>La tabla supera el límite de un libro, de {columns} columnas y 4 GB.</translation>
    </message>
    <message>
      <source>The table is larger than the limit of 2 GB.</source>
      <translation>La tabla supera el límite de 2 GB.</translation>
    </message>
    <message>
      <source>The table starts on line {line}. What stands above it was taken for a title.</source>
      <translation>La tabla empieza en la línea {line}. Lo anterior se tomó como título.</translation>
    </message>
    <message>
      <source>The tag {tag} on line {line} has no name.</source>
      <translation>La marca {tag} de la línea {line} no tiene nombre.</translation>
    </message>
    <message>
      <source>The tags are numbers with no names. Judged by their order, they mean: {meanings}.</source>
      <translation>Las marcas son números sin nombre. A juzgar por su orden, significan: {meanings}.</translation>
    </message>
    <message>
      <source>The task {task} needs a model that writes text. This one is an encoder ({family}), which only reads it.</source>
      <translation>La tarea {task} necesita un modelo que escriba texto. Este es un codificador ({family}), que solo lo lee.</translation>
    </message>
    <message>
      <source>The test file has no labelled row: its label column ({columns}) is missing or holds no label.</source>
      <translation>El archivo de prueba no tiene filas etiquetadas: su columna de etiqueta ({columns}) falta o no contiene ninguna.</translation>
    </message>
    <message>
      <source>The test file has no row that can be scored.</source>
      <translation>El archivo de prueba no tiene ninguna fila que se pueda evaluar.</translation>
    </message>
    <message>
      <source>The test file has the label "{value}" on line {line}, which training never has.</source>
      <translation>El archivo de prueba tiene la etiqueta «{value}» en la línea {line}, que nunca aparece en el entrenamiento.</translation>
    </message>
    <message>
      <source>The test file has the label "{value}" on line {line}. Training has it only in another case or width.</source>
      <translation>El archivo de prueba tiene la etiqueta «{value}» en la línea {line}. En el entrenamiento solo aparece con otras mayúsculas o anchura.</translation>
    </message>
    <message>
      <source>The test file lacks the training file's {count|column|columns} {missing}. It has: {columns}.</source>
      <translation>Al archivo de prueba le {count|falta la columna|faltan las columnas} {missing} del archivo de entrenamiento. Tiene: {columns}.</translation>
    </message>
    <message>
      <source>The test file writes its labels in another form than the training file does.</source>
      <translation>El archivo de prueba escribe sus etiquetas de otra forma que el de entrenamiento.</translation>
    </message>
    <message>
      <source>The text goes on. Copy its row to get all of it.</source>
      <translation>El texto continúa. Copie su fila para obtenerlo entero.</translation>
    </message>
    <message>
      <source>The texts and labels were not found</source>
      <translation>No se encontraron los textos ni las etiquetas</translation>
    </message>
    <message>
      <source>The texts are equally long, and no other column divides them.</source>
      <translation>Los textos son igual de largos y ninguna otra columna los divide.</translation>
    </message>
    <message>
      <source>The texts are taken from {taken}, but {other} could be meant too.</source>
      <translation>Los textos se toman de {taken}, pero también podrían estar en {other}.</translation>
    </message>
    <message>
      <source>The texts have no labels</source>
      <translation>Los textos no tienen etiquetas</translation>
    </message>
    <message>
      <source>The texts have not been read</source>
      <translation>Los textos no se han leído</translation>
    </message>
    <message>
      <source>The texts may have changed after they were annotated. Check data.text, or mend those spans in the inspector.</source>
      <translation>Puede que los textos cambiaran después de anotarse. Compruebe data.text o corrija esos fragmentos en el inspector.</translation>
    </message>
    <message>
      <source>The time ran out before every trial had ended, so the winner is the best so far.</source>
      <translation>El tiempo se agotó antes de que terminaran todos los ensayos, así que el ganador es el mejor hasta ahora.</translation>
    </message>
    <message>
      <source>The tokenizer finds only special or unknown tokens in {count} {count|row|rows}, from line {line} on, so there is nothing to learn or to measure.</source>
      <translation>El tokenizador solo encuentra tokens especiales o desconocidos en {count} {count|fila|filas}, a partir de la línea {line}, así que no hay nada que aprender ni medir.</translation>
    </message>
    <message>
      <source>The tokenizer has only {entries} entries, and the model has embeddings for {vocabulary}.</source>
      <translation>El tokenizador solo tiene {entries} entradas y el modelo tiene embeddings para {vocabulary}.</translation>
    </message>
    <message>
      <source>The tokenizer has {entries} entries, and the model has embeddings for only {vocabulary}.</source>
      <translation>El tokenizador tiene {entries} entradas y el modelo solo tiene embeddings para {vocabulary}.</translation>
    </message>
    <message>
      <source>The tokenizer's settings name the special token {token}, which the model has no embedding for. It is read as ordinary text.</source>
      <translation>Los ajustes del tokenizador nombran el token especial {token}, para el que el modelo no tiene embedding. Se lee como texto normal.</translation>
    </message>
    <message>
      <source>The trained model is saved. To compare, run "fettle evaluate" on the base model.</source>
      <translation>El modelo entrenado está guardado. Para comparar, ejecute «fettle evaluate» con el modelo base.</translation>
    </message>
    <message>
      <source>The trained model will need {bytes} to run, and a device has {free}. Training fits, but scoring a test file, answering held-out rows and trying the model out on that device will not.</source>
      <translation>El modelo entrenado necesitará {bytes} para ejecutarse, y un dispositivo tiene {free}. El entrenamiento cabe, pero no evaluar un archivo de prueba, responder a las filas reservadas ni probar el modelo en ese dispositivo.</translation>
    </message>
    <message>
      <source>The training file has pairs of texts, but the pool has no second text. It has: {columns}.</source>
      <translation>El archivo de entrenamiento tiene pares de textos, pero el pool no tiene un segundo texto. Tiene: {columns}.</translation>
    </message>
    <message>
      <source>The translations were made by a language model.</source>
      <translation>Las traducciones las hizo un modelo de lenguaje.</translation>
    </message>
    <message>
      <source>The trash takes only what is on this machine. What is deleted on %1 cannot be brought back, and that includes a model that was not fetched.</source>
      <translation>La papelera solo recibe lo que está en esta máquina. Lo que se elimina en %1 no se puede recuperar, incluido un modelo que no se haya traído.</translation>
    </message>
    <message>
      <source>The turns of {count} {count|row are|rows are} out of order, first on line {line}, which has: {roles}.</source>
      <translation>Los turnos de {count} {count|fila|filas} están desordenados, por primera vez en la línea {line}, que tiene: {roles}.</translation>
    </message>
    <message>
      <source>The upload to "{name}" got no usable answer from {host}: {reason}.</source>
      <translation>La subida a «{name}» no obtuvo una respuesta válida de {host}: {reason}.</translation>
    </message>
    <message>
      <source>The upload to "{name}" was stopped on request.</source>
      <translation>La subida a «{name}» se detuvo a petición.</translation>
    </message>
    <message>
      <source>The upload was cancelled.</source>
      <translation>Se canceló la subida.</translation>
    </message>
    <message>
      <source>The usual baseline</source>
      <translation>La referencia habitual</translation>
    </message>
    <message>
      <source>The validation file has no labelled row: its label column ({columns}) is missing or holds no label.</source>
      <translation>El archivo de validación no tiene filas etiquetadas: su columna de etiqueta ({columns}) falta o no contiene ninguna.</translation>
    </message>
    <message>
      <source>The validation file has the label "{value}" on line {line}, which training never has.</source>
      <translation>El archivo de validación tiene en la línea {line} la etiqueta «{value}», ausente del entrenamiento.</translation>
    </message>
    <message>
      <source>The validation file has the label "{value}" on line {line}. Training has it only in another case or width.</source>
      <translation>El archivo de validación tiene la etiqueta «{value}» en la línea {line}. En el entrenamiento solo aparece con otras mayúsculas o anchura.</translation>
    </message>
    <message>
      <source>The validation file lacks the training file's {count|column|columns} {missing}. It has: {columns}.</source>
      <translation>Al archivo de validación le {count|falta la columna|faltan las columnas} {missing} del de entrenamiento. Tiene: {columns}.</translation>
    </message>
    <message>
      <source>The values give only {count|# different trial|# different trials}.</source>
      <translation>Los valores solo dan {count|# ensayo|# ensayos distintos}.</translation>
    </message>
    <message>
      <source>The vectors would replace the file of {key}.</source>
      <translation>Los vectores reemplazarían el archivo de {key}.</translation>
    </message>
    <message>
      <source>The vocabulary is cased, but texts are lower-cased, because no "do_lower_case" says otherwise.</source>
      <translation>El vocabulario distingue mayúsculas, pero los textos se pasan a minúsculas porque ningún «do_lower_case» indica lo contrario.</translation>
    </message>
    <message>
      <source>The warm-up takes {warmup} steps and the run only {steps}, so the learning rate is never reached.</source>
      <translation>El calentamiento dura {warmup} pasos y la ejecución solo {steps}, así que nunca se alcanza la tasa de aprendizaje.</translation>
    </message>
    <message>
      <source>The weight {name} has a value that is not a number, or is too large for 16 bits.</source>
      <translation>El peso {name} tiene un valor que no es un número o es demasiado grande para 16 bits.</translation>
    </message>
    <message>
      <source>The weight {name} has the shape [{found}], and the model's config asks for [{expected}].</source>
      <translation>El peso {name} tiene la forma [{found}] y la configuración del modelo pide [{expected}].</translation>
    </message>
    <message>
      <source>The weight {name} is stored as {type}.</source>
      <translation>El peso {name} está guardado como {type}.</translation>
    </message>
    <message>
      <source>The weights in {path} have changed since the server started, and may not fit its labels or tokenizer.</source>
      <translation>Los pesos de {path} han cambiado desde que se inició el servidor y pueden no corresponder a sus etiquetas o su tokenizador.</translation>
    </message>
    <message>
      <source>The weights were checked in Fettle. How llama.cpp reads the tokenizer and the settings was not checked.</source>
      <translation>Los pesos se comprobaron en Fettle. No se comprobó cómo lee llama.cpp el tokenizador y los ajustes.</translation>
    </message>
    <message>
      <source>The wheel zooms, and dragging with Shift or the right button moves the map.</source>
      <translation>La rueda cambia el zoom, y arrastrar con Mayús o el botón derecho mueve el mapa.</translation>
    </message>
    <message>
      <source>The whole log is {log} on the host. The cluster's nodes must share the login node's home folder.</source>
      <translation>El registro completo es {log}, en el host. Los nodos del clúster deben compartir la carpeta personal del nodo de acceso.</translation>
    </message>
    <message>
      <source>The whole message is in {log}. "fettle resume" goes on from the last checkpoint.</source>
      <translation>El mensaje completo está en {log}. «fettle resume» continúa desde el último punto de control.</translation>
    </message>
    <message>
      <source>The window ended before this job did.</source>
      <translation>La ventana se cerró antes de que terminara este trabajo.</translation>
    </message>
    <message>
      <source>The winner really beats the default settings.</source>
      <translation>El ganador supera de verdad los ajustes predeterminados.</translation>
    </message>
    <message>
      <source>The winner's difference from the default settings could be chance.</source>
      <translation>La diferencia entre el ganador y los ajustes predeterminados puede deberse al azar.</translation>
    </message>
    <message>
      <source>The words that moved a prediction cannot be found when the task is {task}.</source>
      <translation>No se pueden hallar las palabras que influyeron en una predicción cuando la tarea es {task}.</translation>
    </message>
    <message>
      <source>The workers mix CPUs and GPUs, which cannot train together.</source>
      <translation>Los procesos mezclan CPU y GPU, que no pueden entrenar juntas.</translation>
    </message>
    <message>
      <source>The zip file holds several files: {names}.</source>
      <translation>El archivo zip contiene varios archivos: {names}.</translation>
    </message>
    <message>
      <source>Their head</source>
      <translation>El inicio</translation>
    </message>
    <message>
      <source>Their tail</source>
      <translation>El final</translation>
    </message>
    <message>
      <source>Their texts or labels have changed. Look at those rows again.</source>
      <translation>Sus textos o etiquetas han cambiado. Revise de nuevo esas filas.</translation>
    </message>
    <message>
      <source>There are guesses only where each text has one class.</source>
      <translation>Solo hay predicciones cuando cada texto tiene una clase.</translation>
    </message>
    <message>
      <source>There are more than {limit} different entity types.</source>
      <translation>Hay más de {limit} tipos de entidad distintos.</translation>
    </message>
    <message>
      <source>There are no labels to count.</source>
      <translation>No hay etiquetas que contar.</translation>
    </message>
    <message>
      <source>There are no rows yet</source>
      <translation>Aún no hay filas</translation>
    </message>
    <message>
      <source>There are no scores by the data's other columns. {cause}</source>
      <translation>No hay puntuaciones según las demás columnas de los datos. {cause}</translation>
    </message>
    <message>
      <source>There are {count} different labels, and the limit is {limit}.</source>
      <translation>Hay {count} etiquetas distintas y el límite es {limit}.</translation>
    </message>
    <message>
      <source>There are {rows} texts, and vectors are computed for at most {limit} at once.</source>
      <translation>Hay {rows} textos, y se calculan vectores para {limit} a la vez como máximo.</translation>
    </message>
    <message>
      <source>There is no column {column}. The file's columns are: {listed}.</source>
      <translation>No existe la columna {column}. Las columnas del archivo son: {listed}.</translation>
    </message>
    <message>
      <source>There is no encoding called "{encoding}".</source>
      <translation>No existe la codificación «{encoding}».</translation>
    </message>
    <message>
      <source>There is no file {path}.</source>
      <translation>No existe el archivo {path}.</translation>
    </message>
    <message>
      <source>There is no fold {fold} among {folds}.</source>
      <translation>No existe el pliegue {fold} entre {folds}.</translation>
    </message>
    <message>
      <source>There is no folder "{name}", and the Hub shows no such model (HTTP {status}).</source>
      <translation>No existe la carpeta «{name}» y el Hub no muestra ese modelo (HTTP {status}).</translation>
    </message>
    <message>
      <source>There is no folder "{name}", but there is "{nearest}".</source>
      <translation>No existe la carpeta «{name}», pero sí «{nearest}».</translation>
    </message>
    <message>
      <source>There is no model yet</source>
      <translation>Aún no hay modelo</translation>
    </message>
    <message>
      <source>There is no option "{key}".</source>
      <translation>No existe la opción «{key}».</translation>
    </message>
    <message>
      <source>There is no route {path} for a model of this kind.</source>
      <translation>No existe la ruta {path} para un modelo de este tipo.</translation>
    </message>
    <message>
      <source>There is no sheet "{sheet}". The workbook has: {sheets}.</source>
      <translation>No existe la hoja «{sheet}». El libro tiene: {sheets}.</translation>
    </message>
    <message>
      <source>There is no table "{name}". The file has: {names}.</source>
      <translation>No existe la tabla «{name}». El archivo tiene: {names}.</translation>
    </message>
    <message>
      <source>There is no {device}: this machine shows {count} {count|GPU|GPUs}.</source>
      <translation>No existe {device}: esta máquina muestra {count} GPU.</translation>
    </message>
    <message>
      <source>There is nothing to stop.</source>
      <translation>No hay nada que detener.</translation>
    </message>
    <message>
      <source>There is nothing to suggest: each of the pool's {rows} {rows|text|texts} is labelled already, dropped or empty.</source>
      <translation>No hay nada que sugerir: {rows|el único texto|cada uno de los # textos} del pool ya está etiquetado, descartado o vacío.</translation>
    </message>
    <message>
      <source>There is nothing to suggest: every row of the training file has a label, and there is no pool.</source>
      <translation>No hay nada que sugerir: todas las filas del archivo de entrenamiento tienen etiqueta y no hay pool.</translation>
    </message>
    <message>
      <source>These are "auto", so flags or Fettle decide them: {keys}.</source>
      <translation>Estas valen «auto», así que las deciden los argumentos o Fettle: {keys}.</translation>
    </message>
    <message>
      <source>These entity types differ only in case: {types}.</source>
      <translation>Estos tipos de entidad solo difieren en mayúsculas y minúsculas: {types}.</translation>
    </message>
    <message>
      <source>These have no effect in Fettle: {keys}.</source>
      <translation>Estas no tienen efecto en Fettle: {keys}.</translation>
    </message>
    <message>
      <source>These labels differ only in case, width or a full stop: {labels}.</source>
      <translation>Estas etiquetas solo difieren en mayúsculas, anchura o un punto: {labels}.</translation>
    </message>
    <message>
      <source>These runs cannot be ranked, because they have no results on the same validation rows.</source>
      <translation>Estas ejecuciones no se pueden ordenar porque no tienen resultados en las mismas filas de validación.</translation>
    </message>
    <message>
      <source>These runs could not be compared.</source>
      <translation>No se pudieron comparar estas ejecuciones.</translation>
    </message>
    <message>
      <source>These scores ignore the thresholds that the model predicts with. With those, the macro F1 is {f1}.</source>
      <translation>Estas puntuaciones ignoran los umbrales con los que predice el modelo. Con ellos, el F1 macro es {f1}.</translation>
    </message>
    <message>
      <source>These scores rest on only {rows} {rows|row|rows}, so go by their intervals.</source>
      <translation>Estas puntuaciones se basan en solo {rows} {rows|fila|filas}, así que guíese por sus intervalos.</translation>
    </message>
    <message>
      <source>They can be accepted once there is an estimate of the accuracy.</source>
      <translation>Se podrán aceptar cuando haya una estimación de la exactitud.</translation>
    </message>
    <message>
      <source>They split the gradients too. It saves more, and is slower when a step needs several passes.</source>
      <translation>Se reparten también los gradientes. Ahorra más y es más lento si un paso necesita varias pasadas.</translation>
    </message>
    <message>
      <source>They split the weights too, and fetch each layer when it is needed. The least memory, and the most traffic.</source>
      <translation>Se reparten también los pesos y traen cada capa cuando hace falta. La menor memoria y el mayor tráfico.</translation>
    </message>
    <message>
      <source>This Fettle has no worker to send. Choose the .tar.gz that “./run package” makes of the same commit.</source>
      <translation>Este Fettle no tiene un proceso de trabajo que enviar. Elija el .tar.gz que “./run package” crea a partir del mismo commit.</translation>
    </message>
    <message>
      <source>This Fettle has no worker, so it cannot be installed on {host}.</source>
      <translation>Este Fettle no tiene su proceso de trabajo, así que no puede instalarse en {host}.</translation>
    </message>
    <message>
      <source>This Fettle was built without its worker, so no model can run on this machine.</source>
      <translation>Este Fettle se compiló sin su proceso de trabajo, así que ningún modelo puede ejecutarse en esta máquina.</translation>
    </message>
    <message>
      <source>This build of Fettle cannot run on {host}. It needs {needed}, and the host has {found}.</source>
      <translation>Esta compilación de Fettle no puede ejecutarse en {host}. Necesita {needed}, y el host tiene: {found}.</translation>
    </message>
    <message>
      <source>This file has no labels to score the model against. Its columns are: {columns}.</source>
      <translation>Este archivo no tiene etiquetas con las que evaluar el modelo. Sus columnas son: {columns}.</translation>
    </message>
    <message>
      <source>This file has no labels. Its columns are: {columns}.</source>
      <translation>Este archivo no tiene etiquetas. Sus columnas son: {columns}.</translation>
    </message>
    <message>
      <source>This file holds dialogues, but the model continues plain text, so only the column {column} is scored.</source>
      <translation>Este archivo contiene diálogos, pero el modelo continúa texto plano, así que solo se evalúa la columna {column}.</translation>
    </message>
    <message>
      <source>This file of a checkpoint is not as it was saved.</source>
      <translation>Este archivo de un punto de control no está como se guardó.</translation>
    </message>
    <message>
      <source>This file of tensors is damaged or incomplete: {detail}.</source>
      <translation>Este archivo de tensores está dañado o incompleto: {detail}.</translation>
    </message>
    <message>
      <source>This has to be fitted on rows that the model has scored, and {path} has none.</source>
      <translation>Esto debe ajustarse con filas que el modelo haya evaluado, y {path} no tiene ninguna.</translation>
    </message>
    <message>
      <source>This is a Git LFS pointer, not the file that it stands for.</source>
      <translation>Es un puntero de Git LFS, no el archivo que representa.</translation>
    </message>
    <message>
      <source>This is a PEFT adapter for {base}, and not a model as transformers saves it.</source>
      <translation>Es un adaptador PEFT para {base}, no un modelo tal como lo guarda transformers.</translation>
    </message>
    <message>
      <source>This is known once the data is readable and the model is downloaded.</source>
      <translation>Se sabrá cuando los datos sean legibles y el modelo esté descargado.</translation>
    </message>
    <message>
      <source>This is known once the host can be used.</source>
      <translation>Se sabrá cuando se pueda usar el host.</translation>
    </message>
    <message>
      <source>This is no DeepSpeed JSON, Accelerate YAML or list of flags: {detail}</source>
      <translation>No es JSON de DeepSpeed, YAML de Accelerate ni una lista de argumentos: {detail}</translation>
    </message>
    <message>
      <source>This is not a file of label edits that this Fettle can read: {detail}.</source>
      <translation>No es un archivo de cambios de etiquetas que este Fettle pueda leer: {detail}.</translation>
    </message>
    <message>
      <source>This is not valid JSON: {detail}.</source>
      <translation>No es JSON válido: {detail}.</translation>
    </message>
    <message>
      <source>This is probably a bug in Fettle. Please report it with this message.</source>
      <translation>Probablemente sea un fallo de Fettle. Notifíquelo con este mensaje.</translation>
    </message>
    <message>
      <source>This looks like a format that Fettle does not read: {format}.</source>
      <translation>Parece un formato que Fettle no lee: {format}.</translation>
    </message>
    <message>
      <source>This machine</source>
      <translation>Esta máquina</translation>
    </message>
    <message>
      <source>This machine does not know the key of {host} yet.</source>
      <translation>Esta máquina aún no conoce la clave de {host}.</translation>
    </message>
    <message>
      <source>This machine has no LibTorch, so no model can run on it. Working on an SSH host needs none here.</source>
      <translation>Esta máquina no tiene LibTorch, así que ningún modelo puede ejecutarse en ella. Para trabajar en un host SSH no hace falta aquí.</translation>
    </message>
    <message>
      <source>This many of the lowest layers, and the embeddings below them, are not trained.</source>
      <translation>Este número de capas inferiores, y los embeddings bajo ellas, no se entrenan.</translation>
    </message>
    <message>
      <source>This model is no better than always answering "{label}".</source>
      <translation>Este modelo no es mejor que responder siempre «{label}».</translation>
    </message>
    <message>
      <source>This model was trained over nf4 weights. Rounding it to nf4 again undoes most of that training.</source>
      <translation>Este modelo se entrenó sobre pesos nf4. Redondearlo de nuevo a nf4 deshace casi todo ese entrenamiento.</translation>
    </message>
    <message>
      <source>This page</source>
      <translation>Esta página</translation>
    </message>
    <message>
      <source>This record of a search or cross-validation is damaged.</source>
      <translation>Este registro de una búsqueda o validación cruzada está dañado.</translation>
    </message>
    <message>
      <source>This route cannot do what "{name}" asks for with this model.</source>
      <translation>Con este modelo, esta ruta no puede hacer lo que pide «{name}».</translation>
    </message>
    <message>
      <source>This row is not among those that were answered.</source>
      <translation>Esta fila no está entre las respondidas.</translation>
    </message>
    <message>
      <source>This run has no validation rows, or ended before it was first evaluated.</source>
      <translation>Esta ejecución no tiene filas de validación o terminó antes de su primera evaluación.</translation>
    </message>
    <message>
      <source>This set-up names CPU workers, so its job gets no GPU.</source>
      <translation>Esta preparación indica procesos de CPU, así que su trabajo no recibe ninguna GPU.</translation>
    </message>
    <message>
      <source>This set-up starts from the model of the run {name}.</source>
      <translation>Esta preparación parte del modelo de la ejecución {name}.</translation>
    </message>
    <message>
      <source>This was written in format {format}, and this Fettle reads up to format {supported}.</source>
      <translation>Se escribió en el formato {format} y este Fettle lee hasta el formato {supported}.</translation>
    </message>
    <message>
      <source>This worker has had nothing to say.</source>
      <translation>Este proceso no ha informado de nada.</translation>
    </message>
    <message>
      <source>This worker was built without Gloo's headers, so it cannot join other CPU workers.</source>
      <translation>Este proceso se compiló sin las cabeceras de Gloo, así que no puede unirse a otros procesos de CPU.</translation>
    </message>
    <message>
      <source>This {format} file is damaged or incomplete: {detail}.</source>
      <translation>Este archivo {format} está dañado o incompleto: {detail}.</translation>
    </message>
    <message>
      <source>Thorough audit</source>
      <translation>Revisión a fondo</translation>
    </message>
    <message>
      <source>Thorough audit of {file}</source>
      <translation>Revisión a fondo de {file}</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Umbral</translation>
    </message>
    <message>
      <source>Thresholds are tuned only where a row can have several labels.</source>
      <translation>Los umbrales solo se ajustan cuando una fila puede tener varias etiquetas.</translation>
    </message>
    <message>
      <source>Throttled</source>
      <translation>Limitada</translation>
    </message>
    <message>
      <source>Time limit in minutes</source>
      <translation>Límite en minutos</translation>
    </message>
    <message>
      <source>Time: %1</source>
      <translation>Tiempo: %1</translation>
    </message>
    <message>
      <source>To change this, show the validation rows.</source>
      <translation>Para cambiar esto, muestre las filas de validación.</translation>
    </message>
    <message>
      <source>To check it on texts like yours, name a file with --check-on.</source>
      <translation>Para comprobarla con textos como los suyos, indique un archivo con --check-on.</translation>
    </message>
    <message>
      <source>To choose, name one of the files in qrels in place of the folder.</source>
      <translation>Para elegir, indique uno de los archivos de qrels en lugar de la carpeta.</translation>
    </message>
    <message>
      <source>To confirm one, give it its label yourself.</source>
      <translation>Para confirmar una, asígnele usted su etiqueta.</translation>
    </message>
    <message>
      <source>To get it back, rename that file to window.json and open the newer Fettle.</source>
      <translation>Para recuperarlo, renombre ese archivo como window.json y abra el Fettle más reciente.</translation>
    </message>
    <message>
      <source>To get the usual name, rename or remove the file's column.</source>
      <translation>Para obtener el nombre habitual, renombre o quite la columna del archivo.</translation>
    </message>
    <message>
      <source>To go on from that classifier, use its label names in the data.</source>
      <translation>Para partir de ese clasificador, use sus nombres de etiquetas en los datos.</translation>
    </message>
    <message>
      <source>To keep the trained weights exactly, set model.save_precision to fp32.</source>
      <translation>Para conservar exactamente los pesos entrenados, fije model.save_precision en fp32.</translation>
    </message>
    <message>
      <source>To keep them letter for letter, write XLSX, Parquet or JSON Lines, or give --no-formula-guard.</source>
      <translation>Para conservarlas al pie de la letra, escriba XLSX, Parquet o JSON Lines, o indique --no-formula-guard.</translation>
    </message>
    <message>
      <source>To learn from them, make this file data.train. To label its texts anew, go on.</source>
      <translation>Para aprender de ellas, indique este archivo en data.train. Para etiquetar sus textos de nuevo, continúe.</translation>
    </message>
    <message>
      <source>To leave some for other work, list the devices.</source>
      <translation>Para dejar algunas para otros trabajos, indique los dispositivos.</translation>
    </message>
    <message>
      <source>To publish it with all its history, change that in its settings on the Hub.</source>
      <translation>Para publicarlo con todo su historial, cámbielo en sus ajustes del Hub.</translation>
    </message>
    <message>
      <source>To read another, set data.sheet.</source>
      <translation>Para leer otra, defina data.sheet.</translation>
    </message>
    <message>
      <source>To save time, validation searches {count} of the {passages} passages, so its scores are higher than those of a search of all.</source>
      <translation>Para ahorrar tiempo, la validación busca en {count} de los {passages} pasajes, así que sus puntuaciones son más altas que al buscar en todos.</translation>
    </message>
    <message>
      <source>To score the answers, set data.task to chat.</source>
      <translation>Para evaluar las respuestas, fije data.task en chat.</translation>
    </message>
    <message>
      <source>To see how far it can be trusted, score a file with fettle evaluate.</source>
      <translation>Para ver hasta qué punto es fiable, evalúe un archivo con fettle evaluate.</translation>
    </message>
    <message>
      <source>To share a GPU anyway, list the devices.</source>
      <translation>Para compartir una GPU de todos modos, indique los dispositivos.</translation>
    </message>
    <message>
      <source>To train elsewhere, add any machine that you can reach with ssh.</source>
      <translation>Para entrenar en otro lugar, añada cualquier máquina a la que llegue con ssh.</translation>
    </message>
    <message>
      <source>To train every weight, set model.tuning to full, and add devices, offload the optimizer or recompute activations.</source>
      <translation>Para entrenar todos los pesos, fije model.tuning en full y añada dispositivos, pase el optimizador a la RAM o recalcule las activaciones.</translation>
    </message>
    <message>
      <source>To train on the entities, set data.task to token_classification.</source>
      <translation>Para entrenar con las entidades, fije data.task en token_classification.</translation>
    </message>
    <message>
      <source>To train on them, remove the Status column.</source>
      <translation>Para entrenar con ellas, quite la columna Status.</translation>
    </message>
    <message>
      <source>To train with the adapter, merge it first with merge_and_unload() in peft.</source>
      <translation>Para entrenar con el adaptador, únalo antes al modelo con merge_and_unload() de peft.</translation>
    </message>
    <message>
      <source>To use another, list the devices.</source>
      <translation>Para usar otra, indique los dispositivos.</translation>
    </message>
    <message>
      <source>To use another, set model.chat_template. With few rows, an instruction-tuned model does better.</source>
      <translation>Para usar otra, defina model.chat_template. Con pocas filas, va mejor un modelo ajustado con instrucciones.</translation>
    </message>
    <message>
      <source>To use fewer, choose LoRA, recompute activations or offload the optimizer.</source>
      <translation>Para usar menos, elija LoRA, recalcule las activaciones o pase el optimizador a la RAM.</translation>
    </message>
    <message>
      <source>To use its rows too, add them to the training file.</source>
      <translation>Para usar también sus filas, añádalas al archivo de entrenamiento.</translation>
    </message>
    <message>
      <source>To use others, list the devices. More GPUs pay off with larger batches.</source>
      <translation>Para usar otras, indique los dispositivos. Más GPU compensan con lotes mayores.</translation>
    </message>
    <message>
      <source>To use the token, call resize_token_embeddings() in transformers and save the model again.</source>
      <translation>Para usar el token, llame a resize_token_embeddings() en transformers y vuelva a guardar el modelo.</translation>
    </message>
    <message>
      <source>To validate on the file's own held-out table, give the same file as data.validation. To train on another table, set data.sheet.</source>
      <translation>Para validar con la tabla reservada del propio archivo, indique el mismo archivo en data.validation. Para entrenar con otra tabla, defina data.sheet.</translation>
    </message>
    <message>
      <source>Token accuracy</source>
      <translation>Exactitud por token</translation>
    </message>
    <message>
      <source>Token limit</source>
      <translation>Máx. tokens</translation>
    </message>
    <message>
      <source>Tokenizing…</source>
      <translation>Tokenizando…</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>Tokens kept per example, special tokens included. Automatic: the model's limit, but for a decoder at most 4096, or 1024 for plain text, whose documents are cut into pieces of this length.</source>
      <translation>Tokens que se conservan por ejemplo, incluidos los especiales. Automático: el límite del modelo, pero como máximo 4096 en un decodificador, o 1024 para texto plano, cuyos documentos se dividen en trozos de esta longitud.</translation>
    </message>
    <message>
      <source>Tokens per second</source>
      <translation>Tokens por segundo</translation>
    </message>
    <message>
      <source>Tokens trained on: %1</source>
      <translation>Tokens entrenados: %1</translation>
    </message>
    <message>
      <source>Tool</source>
      <translation>Herramienta</translation>
    </message>
    <message>
      <source>Tools</source>
      <translation>Herramientas</translation>
    </message>
    <message>
      <source>Towards the end: %1</source>
      <translation>Hacia el final: %1</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>Entrenar</translation>
    </message>
    <message>
      <source>Train %1 on %2</source>
      <translation>Entrenar %1 con %2</translation>
    </message>
    <message>
      <source>Train it, and compare the two runs to see whether the edits helped.</source>
      <translation>Entrénelo y compare ambas ejecuciones para ver si los cambios ayudaron.</translation>
    </message>
    <message>
      <source>Train the same config with fettle train, and give that run.</source>
      <translation>Entrene la misma configuración con fettle train e indique esa ejecución.</translation>
    </message>
    <message>
      <source>Train, and look at the validation rows with the highest loss.</source>
      <translation>Entrene y mire las filas de validación con mayor pérdida.</translation>
    </message>
    <message>
      <source>Train, or set data.pool to a file with new texts.</source>
      <translation>Entrene o indique en data.pool un archivo con textos nuevos.</translation>
    </message>
    <message>
      <source>Trained for %1</source>
      <translation>Entrenó durante %1</translation>
    </message>
    <message>
      <source>Trained on %1. The model has been fetched.</source>
      <translation>Entrenado en %1. El modelo ya se ha traído.</translation>
    </message>
    <message>
      <source>Trained on %1. The results are here, and the model is still there.</source>
      <translation>Entrenado en %1. Los resultados están aquí y el modelo sigue allí.</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Entrenamiento</translation>
    </message>
    <message>
      <source>Training every weight needs {bytes} on each device, which has {free} free. LoRA adapters of rank {rank} are trained instead.</source>
      <translation>Entrenar todos los pesos requiere {bytes} en cada dispositivo, que tiene {free} libres. En su lugar se entrenan adaptadores LoRA de rango {rank}.</translation>
    </message>
    <message>
      <source>Training file</source>
      <translation>Archivo de datos</translation>
    </message>
    <message>
      <source>Training loss</source>
      <translation>Pérdida de entrenamiento</translation>
    </message>
    <message>
      <source>Training probably diverged. Train again with a lower learning rate.</source>
      <translation>Probablemente el entrenamiento divergió. Vuelva a entrenar con una tasa de aprendizaje menor.</translation>
    </message>
    <message>
      <source>Trains adapters of this rank, and a classifier's head, in place of the whole model.</source>
      <translation>En vez del modelo entero, entrena adaptadores de este rango y, en un clasificador, la cabeza.</translation>
    </message>
    <message>
      <source>Trains once for each fold, so that every row is scored by a model that never saw it. With few rows, that says far more than one split.</source>
      <translation>Entrena una vez por pliegue, de modo que cada fila la evalúa un modelo que nunca la vio. Con pocas filas, eso dice mucho más que una sola partición.</translation>
    </message>
    <message>
      <source>Treats labels that differ only in upper and lower case as one.</source>
      <translation>Trata como una sola las etiquetas que solo difieren en mayúsculas y minúsculas.</translation>
    </message>
    <message>
      <source>Trial %1</source>
      <translation>Ensayo %1</translation>
    </message>
    <message>
      <source>Trial {number} failed: {cause}</source>
      <translation>El ensayo {number} falló: {cause}</translation>
    </message>
    <message>
      <source>Trials</source>
      <translation>Ensayos</translation>
    </message>
    <message>
      <source>Tries other rates, epochs, batch sizes and warm-ups on every free device, and ends poor trials early. It goes on with the window closed.</source>
      <translation>Prueba otras tasas, épocas, tamaños de lote y calentamientos en cada dispositivo libre, y termina pronto los ensayos flojos. Continúa con la ventana cerrada.</translation>
    </message>
    <message>
      <source>Troubleshooting</source>
      <translation>Solución de problemas</translation>
    </message>
    <message>
      <source>Try a newer llama.cpp, or give it a simpler template with --chat-template-file. Ollama uses the one in the Modelfile.</source>
      <translation>Pruebe un llama.cpp más reciente o dele una plantilla más sencilla con --chat-template-file. Ollama usa la del Modelfile.</translation>
    </message>
    <message>
      <source>Try a smaller request. The server's own output may say more.</source>
      <translation>Pruebe una petición más pequeña. La salida del servidor puede decir más.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Try again after that time. Setting HF_TOKEN raises the Hub's limit on requests.</source>
      <translation>Vuelva a intentarlo pasado ese tiempo. Definir HF_TOKEN aumenta el límite de solicitudes del Hub.</translation>
    </message>
    <message>
      <source>Try again in a few minutes. Setting HF_TOKEN raises the Hub's limit.</source>
      <translation>Vuelva a intentarlo en unos minutos. Definir HF_TOKEN aumenta el límite del Hub.</translation>
    </message>
    <message>
      <source>Try again in a moment, or start the server with a higher --max-concurrent-requests.</source>
      <translation>Reinténtelo en un momento o inicie el servidor con un --max-concurrent-requests mayor.</translation>
    </message>
    <message>
      <source>Try again in a moment. The server's own output names the cause.</source>
      <translation>Reinténtelo en un momento. La salida del servidor indica la causa.</translation>
    </message>
    <message>
      <source>Try again. A run goes on without the connection, and a transfer goes on from where it was.</source>
      <translation>Vuelva a intentarlo. Una ejecución continúa sin la conexión, y una transferencia sigue desde donde estaba.</translation>
    </message>
    <message>
      <source>Try again. If it happens again, a proxy or a mirror is changing the file.</source>
      <translation>Reinténtelo. Si se repite, un proxy o un espejo está alterando el archivo.</translation>
    </message>
    <message>
      <source>Try fewer words.</source>
      <translation>Pruebe con menos palabras.</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Probar</translation>
    </message>
    <message>
      <source>Try {usual}.</source>
      <translation>Pruebe {usual}.</translation>
    </message>
    <message>
      <source>Tuning</source>
      <translation>Tipo de ajuste</translation>
    </message>
    <message>
      <source>Turns: %1</source>
      <translation>Turnos: %1</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <source>Type a label, then Return</source>
      <translation>Etiqueta y luego Intro</translation>
    </message>
    <message>
      <source>Type a query above, and the best passages appear here.</source>
      <translation>Escriba una consulta arriba y aquí aparecerán los mejores pasajes.</translation>
    </message>
    <message>
      <source>Type a text to see its entities.</source>
      <translation>Escriba un texto para ver sus entidades.</translation>
    </message>
    <message>
      <source>Type a text to see its scores.</source>
      <translation>Escriba un texto para ver sus puntuaciones.</translation>
    </message>
    <message>
      <source>Type a text with [MASK] where the model is to guess a word.</source>
      <translation>Escriba un texto con [MASK] donde el modelo deba predecir una palabra.</translation>
    </message>
    <message>
      <source>Type another type, or drag an end to resize it.</source>
      <translation>Escriba otro tipo o arrastre un extremo para ajustarla.</translation>
    </message>
    <message>
      <source>Type one above, and press Keep.</source>
      <translation>Escriba uno arriba y pulse «Mantener».</translation>
    </message>
    <message>
      <source>Type or choose a type, then Return.</source>
      <translation>Escriba o elija un tipo y luego Intro.</translation>
    </message>
    <message>
      <source>Type the memory of one card under "GB per GPU".</source>
      <translation>Escriba la memoria de una tarjeta en «GB por GPU».</translation>
    </message>
    <message>
      <source>Type the start of a text below, and the model goes on from it.</source>
      <translation>Escriba abajo el inicio de un texto y el modelo lo continuará.</translation>
    </message>
    <message>
      <source>Types</source>
      <translation>Tipos</translation>
    </message>
    <message>
      <source>UTF-16 units</source>
      <translation>Unidades UTF-16</translation>
    </message>
    <message>
      <source>UTF-16 units, LF</source>
      <translation>Unidades UTF-16, LF</translation>
    </message>
    <message>
      <source>UTF-8 bytes</source>
      <translation>Bytes UTF-8</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Undo “Start over”</source>
      <translation>Deshacer «Volver a empezar»</translation>
    </message>
    <message>
      <source>Unedited labels</source>
      <translation>Etiquetas sin cambios</translation>
    </message>
    <message>
      <source>Unlabelled rows</source>
      <translation>Filas sin etiqueta</translation>
    </message>
    <message>
      <source>Unlabelled texts</source>
      <translation>Textos sin etiqueta</translation>
    </message>
    <message>
      <source>Unless that is what you want, add pairs in which the shorter answer is the better one.</source>
      <translation>Si no es lo que desea, añada pares en los que la respuesta más corta sea la mejor.</translation>
    </message>
    <message>
      <source>Unless the model should write such lists, give each pair of answers a row of its own.</source>
      <translation>Salvo que el modelo deba escribir listas así, dé a cada par de respuestas su propia fila.</translation>
    </message>
    <message>
      <source>Unpacking LibTorch, which takes a few minutes…</source>
      <translation>Desempaquetando LibTorch, lo que tarda unos minutos…</translation>
    </message>
    <message>
      <source>Unreadable</source>
      <translation>Ilegible</translation>
    </message>
    <message>
      <source>Unset FETTLE_REMOTE.</source>
      <translation>Quite la variable FETTLE_REMOTE.</translation>
    </message>
    <message>
      <source>Unset it, or choose one of those.</source>
      <translation>Quite la variable o elija uno de esos valores.</translation>
    </message>
    <message>
      <source>Unset {variable} to upload.</source>
      <translation>Quite la variable {variable} para subir.</translation>
    </message>
    <message>
      <source>Unset {variable}, or copy it here and give its path.</source>
      <translation>Quite {variable}, o copie aquí los archivos e indique su ruta.</translation>
    </message>
    <message>
      <source>Unsure: the confidence is only %1 %</source>
      <translation>Incierto: la confianza es solo del %1 %</translation>
    </message>
    <message>
      <source>Update Fettle, or correct the version.</source>
      <translation>Actualice Fettle o corrija la versión.</translation>
    </message>
    <message>
      <source>Update Fettle.</source>
      <translation>Actualice Fettle.</translation>
    </message>
    <message>
      <source>Update llama.cpp. To check without it, set FETTLE_LLAMA_SERVER=none.</source>
      <translation>Actualice llama.cpp. Para comprobar sin él, defina FETTLE_LLAMA_SERVER=none.</translation>
    </message>
    <message>
      <source>Update the driver, or set hardware.devices to cpu. Driver 580 is the last for cards before Turing.</source>
      <translation>Actualice el controlador o fije hardware.devices en cpu. El controlador 580 es el último para tarjetas anteriores a Turing.</translation>
    </message>
    <message>
      <source>Upload</source>
      <translation>Subir</translation>
    </message>
    <message>
      <source>Upload to the Hub</source>
      <translation>Subir al Hub</translation>
    </message>
    <message>
      <source>Upload to {repository}</source>
      <translation>Subir a {repository}</translation>
    </message>
    <message>
      <source>Uploaded to {url}</source>
      <translation>Subido a {url}</translation>
    </message>
    <message>
      <source>Uploading needs an access token for the Hub.</source>
      <translation>Para subir hace falta un token de acceso al Hub.</translation>
    </message>
    <message>
      <source>Uploading: %1 of %2</source>
      <translation>Subiendo: %1 de %2</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>Usar</translation>
    </message>
    <message>
      <source>Use 0 for a wrong passage, and 1 or more for a right one. To learn a degree of similarity, set data.task to regression.</source>
      <translation>Use 0 para un pasaje incorrecto y 1 o más para uno correcto. Para aprender un grado de similitud, fije data.task en regression.</translation>
    </message>
    <message>
      <source>Use a card that drives no screen, or lower hardware.micro_batch_tokens.</source>
      <translation>Use una tarjeta sin pantalla o reduzca hardware.micro_batch_tokens.</translation>
    </message>
    <message>
      <source>Use a file with a sample of them.</source>
      <translation>Use un archivo con una muestra de ellos.</translation>
    </message>
    <message>
      <source>Use a model as transformers saves it: config.json, the weights and the tokenizer in one folder.</source>
      <translation>Use un modelo tal como lo guarda transformers: config.json, los pesos y el tokenizador en una carpeta.</translation>
    </message>
    <message>
      <source>Use a model that is not quantized: fp32, fp16 or bf16.</source>
      <translation>Use un modelo sin cuantizar: fp32, fp16 o bf16.</translation>
    </message>
    <message>
      <source>Use a name such as utf-8, windows-1251 or shift_jis.</source>
      <translation>Use un nombre como utf-8, windows-1251 o shift_jis.</translation>
    </message>
    <message>
      <source>Use a newer card, or set hardware.devices to cpu.</source>
      <translation>Use una tarjeta más reciente o fije hardware.devices en cpu.</translation>
    </message>
    <message>
      <source>Use another machine</source>
      <translation>Usar otra máquina</translation>
    </message>
    <message>
      <source>Use another machine with --host, or run "./run build", which fetches LibTorch.</source>
      <translation>Use otra máquina con --host o ejecute «./run build», que descarga LibTorch.</translation>
    </message>
    <message>
      <source>Use bf16 or fp32. The run can be resumed that way from its last checkpoint.</source>
      <translation>Use bf16 o fp32. Así puede reanudar la ejecución desde su último punto de control.</translation>
    </message>
    <message>
      <source>Use fewer folds, or split by another column.</source>
      <translation>Use menos pliegues o divida por otra columna.</translation>
    </message>
    <message>
      <source>Use fp16, which this card has.</source>
      <translation>Use fp16, que esta tarjeta sí admite.</translation>
    </message>
    <message>
      <source>Use fp32 or bf16. If that does not help, the model's weights are damaged.</source>
      <translation>Use fp32 o bf16. Si no sirve, los pesos del modelo están dañados.</translation>
    </message>
    <message>
      <source>Use fp32, or subtract a typical value from all of them.</source>
      <translation>Use fp32, o reste a todos un valor típico.</translation>
    </message>
    <message>
      <source>Use fp32. On a CPU only bf16 can be faster, and only with AVX-512 BF16, AMX or Arm's BF16.</source>
      <translation>Use fp32. En una CPU solo bf16 puede ser más rápido, y solo con AVX-512 BF16, AMX o BF16 de Arm.</translation>
    </message>
    <message>
      <source>Use one CPU worker, or install libgloo-dev and build again.</source>
      <translation>Use un solo proceso de CPU, o instale libgloo-dev y vuelva a compilar.</translation>
    </message>
    <message>
      <source>Use one line of ASCII letters, digits and signs, without spaces or percent signs.</source>
      <translation>Use una sola línea de letras, dígitos y signos ASCII, sin espacios ni signos de porcentaje.</translation>
    </message>
    <message>
      <source>Use one of these: {routes}.</source>
      <translation>Use una de estas: {routes}.</translation>
    </message>
    <message>
      <source>Use that release, or move the file away and add the hosts again.</source>
      <translation>Use esa versión, o aparte el archivo y vuelva a añadir los hosts.</translation>
    </message>
    <message>
      <source>Use the job's GPUs</source>
      <translation>Usar las GPU del trabajo</translation>
    </message>
    <message>
      <source>Use the model's names for the labels, or its numbers from 0, or leave those rows out. If the column is the wrong one, set data.label.</source>
      <translation>Use los nombres de etiqueta del modelo, o sus números desde 0, u omita esas filas. Si la columna no es la correcta, defina data.label.</translation>
    </message>
    <message>
      <source>Use the model's names for the types, or remove those entities.</source>
      <translation>Use los nombres de tipos del modelo o quite esas entidades.</translation>
    </message>
    <message>
      <source>Use these settings</source>
      <translation>Usar estos ajustes</translation>
    </message>
    <message>
      <source>Use {allowed}.</source>
      <translation>Use {allowed}.</translation>
    </message>
    <message>
      <source>User</source>
      <translation>Usuario</translation>
    </message>
    <message>
      <source>Uses a seeded sample of at most this many rows of each file but the test file, for a quick trial.</source>
      <translation>Usa una muestra con semilla de como máximo estas filas de cada archivo, salvo el de prueba, para un ensayo rápido.</translation>
    </message>
    <message>
      <source>Utilization</source>
      <translation>Uso</translation>
    </message>
    <message>
      <source>Validate on a file with labels, or on a fraction of the training file. To label this one, use fettle predict.</source>
      <translation>Valide con un archivo con etiquetas o con una fracción del de entrenamiento. Para etiquetar este, use fettle predict.</translation>
    </message>
    <message>
      <source>Validates on this fold, counted from 1, in place of a fraction. Cross-validation sets it for you.</source>
      <translation>Valida con este pliegue, contado desde 1, en vez de con una fracción. La validación cruzada lo fija por usted.</translation>
    </message>
    <message>
      <source>Validation</source>
      <translation>Validación</translation>
    </message>
    <message>
      <source>Validation rows</source>
      <translation>Filas de validación</translation>
    </message>
    <message>
      <source>Validation score</source>
      <translation>Métrica de validación</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Valores</translation>
    </message>
    <message>
      <source>Values to try</source>
      <translation>Valores que probar</translation>
    </message>
    <message>
      <source>Vectors of {file}</source>
      <translation>Vectores de {file}</translation>
    </message>
    <message>
      <source>Version %1</source>
      <translation>Versión %1</translation>
    </message>
    <message>
      <source>Vertical bar</source>
      <translation>Barra vertical</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Vista</translation>
    </message>
    <message>
      <source>Wait for it to end, stop it, or resume it.</source>
      <translation>Espere a que termine, deténgala o reanúdela.</translation>
    </message>
    <message>
      <source>Wait for it, or end it with "fettle stop".</source>
      <translation>Espere a que acabe o deténgala con «fettle stop».</translation>
    </message>
    <message>
      <source>Wait for it, or give another folder with --out.</source>
      <translation>Espere a que termine o indique otra carpeta con --out.</translation>
    </message>
    <message>
      <source>Wait for the run to end, or stop it. For an evaluation, give the folder from "fettle evaluate --out".</source>
      <translation>Espere a que termine la ejecución o deténgala. Para una evaluación, indique la carpeta de «fettle evaluate --out».</translation>
    </message>
    <message>
      <source>Wait until nothing writes to it, and try again.</source>
      <translation>Espere a que nada escriba en él y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>Wait until the run has ended, or resume it if it failed.</source>
      <translation>Espere a que termine la ejecución, o reanúdela si falló.</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>Espera</translation>
    </message>
    <message>
      <source>Waiting for a free device</source>
      <translation>Esperando un dispositivo libre</translation>
    </message>
    <message>
      <source>Waiting for a free device: %1</source>
      <translation>Esperando un dispositivo libre: %1</translation>
    </message>
    <message>
      <source>Waiting, as the Hub asks: %1 left</source>
      <translation>Esperando, como pide el Hub: quedan %1</translation>
    </message>
    <message>
      <source>Wanted</source>
      <translation>Objetivo</translation>
    </message>
    <message>
      <source>Warm up for a tenth of the run.</source>
      <translation>Caliente durante una décima parte de la ejecución.</translation>
    </message>
    <message>
      <source>Warm-up</source>
      <translation>Calentamiento</translation>
    </message>
    <message>
      <source>Watch its progress</source>
      <translation>Ver su progreso</translation>
    </message>
    <message>
      <source>Watched prompts</source>
      <translation>Prompts observados</translation>
    </message>
    <message>
      <source>Weight (click to change)</source>
      <translation>Peso (clic para cambiar)</translation>
    </message>
    <message>
      <source>Weight decay</source>
      <translation>Decaimiento de pesos</translation>
    </message>
    <message>
      <source>Weighted F1</source>
      <translation>F1 ponderado</translation>
    </message>
    <message>
      <source>Weighted precision</source>
      <translation>Precisión ponderada</translation>
    </message>
    <message>
      <source>Weighted recall</source>
      <translation>Sensibilidad ponderada</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>Pesos</translation>
    </message>
    <message>
      <source>What Fettle can do</source>
      <translation>Qué puede hacer Fettle</translation>
    </message>
    <message>
      <source>What a text that is too long keeps: its head, its tail, or both (a quarter from the head, the rest from the tail).</source>
      <translation>Qué se conserva de un texto demasiado largo: el inicio (head), el final (tail) o ambos (both: un cuarto del inicio y el resto del final).</translation>
    </message>
    <message>
      <source>What an embedding model reads before each passage. Automatic: the model's own, if it has one.</source>
      <translation>Lo que un modelo de embeddings lee antes de cada pasaje. Automático: el prompt del modelo, si lo tiene.</translation>
    </message>
    <message>
      <source>What an embedding model reads before each query. Automatic: the model's own, if it has one.</source>
      <translation>Lo que un modelo de embeddings lee antes de cada consulta. Automático: el prompt del modelo, si lo tiene.</translation>
    </message>
    <message>
      <source>What becomes of rows whose label is empty, or a marker such as -1 or NA: refuse to train, skip them, or keep the marker as a class. The same goes for dialogues with an empty answer.</source>
      <translation>Qué hacer con las filas cuya etiqueta está vacía o es un marcador como -1 o NA: no entrenar (refuse), omitirlas (skip) o mantener el marcador como clase (keep). Lo mismo vale para los diálogos con una respuesta vacía.</translation>
    </message>
    <message>
      <source>What stands between the cells of a row.</source>
      <translation>Lo que separa las celdas de una fila.</translation>
    </message>
    <message>
      <source>What the model learns: labels or a score, entities, searching or reranking, dialogues, preferences or plain text. Automatic: judged from the columns, and never plain text.</source>
      <translation>Lo que aprende el modelo: etiquetas o una puntuación, entidades, búsqueda o reordenación, diálogos, preferencias o texto plano. Automático: según las columnas, y nunca texto plano.</translation>
    </message>
    <message>
      <source>What the model writes</source>
      <translation>Lo que escribe el modelo</translation>
    </message>
    <message>
      <source>What the offsets of entities count, and whether they take each line end as LF or as CRLF, whatever the text has. Automatic: what makes the spans cover whole words.</source>
      <translation>Qué cuentan las posiciones de las entidades, y si toman cada fin de línea como LF o como CRLF, tenga lo que tenga el texto. Automático: lo que haga que los fragmentos abarquen palabras enteras.</translation>
    </message>
    <message>
      <source>What the window remembered comes from a newer Fettle, and was set aside as {path}.</source>
      <translation>Lo que recordaba la ventana procede de un Fettle más reciente y se apartó como {path}.</translation>
    </message>
    <message>
      <source>What the window remembered could not be read, and was set aside as {path}.</source>
      <translation>Lo que recordaba la ventana no se pudo leer y se apartó como {path}.</translation>
    </message>
    <message>
      <source>What the window remembers</source>
      <translation>Lo que recuerda la ventana</translation>
    </message>
    <message>
      <source>What the workers split between them to save memory: nothing, the optimizer's state (zero1), also the gradients (zero2), or also the weights (zero3). Automatic: the fastest that fits.</source>
      <translation>Qué se reparten los procesos para ahorrar memoria: nada, el estado del optimizador (zero1), también los gradientes (zero2) o también los pesos (zero3). Automático: lo más rápido que quepa.</translation>
    </message>
    <message>
      <source>What to draw</source>
      <translation>Qué mostrar</translation>
    </message>
    <message>
      <source>What to upload</source>
      <translation>Qué subir</translation>
    </message>
    <message>
      <source>When capitals matter</source>
      <translation>Distingue mayúsculas</translation>
    </message>
    <message>
      <source>Where it fails</source>
      <translation>Dónde falla</translation>
    </message>
    <message>
      <source>Whether a dialogue's system turn stays, or is merged into the user's first turn for a chat template that takes none.</source>
      <translation>Si el turno de sistema de un diálogo se mantiene o se une al primer turno del usuario, para una plantilla de chat que no lo admite.</translation>
    </message>
    <message>
      <source>Whether the first row names the columns.</source>
      <translation>Si la primera fila da nombre a las columnas.</translation>
    </message>
    <message>
      <source>Whether the labels write fractions with a point or a comma. The other one then groups thousands.</source>
      <translation>Si las etiquetas escriben los decimales con punto o con coma. El otro signo separa entonces los miles.</translation>
    </message>
    <message>
      <source>Whether the model's own weights are trained, or LoRA adapters beside them, of rank 16 unless one is given. Automatic: LoRA if any of its options is given, or if full tuning of a decoder does not fit.</source>
      <translation>Si se entrenan los pesos del propio modelo o adaptadores LoRA junto a ellos, de rango 16 salvo que se indique otro. Automático: LoRA si se indica alguna de sus opciones o si el ajuste completo de un decodificador no cabe en memoria.</translation>
    </message>
    <message>
      <source>Whole map</source>
      <translation>Todo el mapa</translation>
    </message>
    <message>
      <source>Widen them to whole words, put spaces around them, or try a model with another tokenizer.</source>
      <translation>Amplíelas a palabras enteras, ponga espacios a su alrededor o pruebe un modelo con otro tokenizador.</translation>
    </message>
    <message>
      <source>Winner</source>
      <translation>Ganador</translation>
    </message>
    <message>
      <source>With LoRA</source>
      <translation>Con LoRA</translation>
    </message>
    <message>
      <source>With examples of %1 tokens it needs %2 on each device, which can give %3.</source>
      <translation>Con ejemplos de %1 tokens necesita %2 en cada dispositivo, que ofrece %3.</translation>
    </message>
    <message>
      <source>With examples of mistakes…</source>
      <translation>Con ejemplos de errores…</translation>
    </message>
    <message>
      <source>With little text, start from a model that has this head, such as google-bert/bert-base-uncased. Either way, compare the next stage with a run that leaves this one out.</source>
      <translation>Con poco texto, parta de un modelo que tenga esta cabeza, como google-bert/bert-base-uncased. En todo caso, compare la siguiente etapa con una ejecución que omita esta.</translation>
    </message>
    <message>
      <source>With the model's thresholds: %1</source>
      <translation>Con los umbrales del modelo: %1</translation>
    </message>
    <message>
      <source>With the temperature</source>
      <translation>Con la temperatura</translation>
    </message>
    <message>
      <source>Without any of the texts…</source>
      <translation>Sin ninguno de los textos…</translation>
    </message>
    <message>
      <source>Word counts</source>
      <translation>Por palabras</translation>
    </message>
    <message>
      <source>Word search</source>
      <translation>Búsqueda léxica</translation>
    </message>
    <message>
      <source>Worker %1</source>
      <translation>Proceso %1</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) cannot send straight to another card: {detail}</source>
      <translation>El proceso {rank} ({device}) no puede enviar directamente a otra tarjeta: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) could not load a library: {detail}</source>
      <translation>El proceso {rank} ({device}) no pudo cargar una biblioteca: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) could not open its port: {detail}</source>
      <translation>El proceso {rank} ({device}) no pudo abrir su puerto: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) could not reach its card: {detail}</source>
      <translation>El proceso {rank} ({device}) no pudo acceder a su tarjeta: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) crashed with {signal} while {phase}.</source>
      <translation>El proceso {rank} ({device}) se cayó con {signal} {phase}.</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) failed while {phase}: {detail}</source>
      <translation>El proceso {rank} ({device}) falló {phase}: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) found its card in use or full: {detail}</source>
      <translation>El proceso {rank} ({device}) encontró su tarjeta ocupada o llena: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) found no network interface to use: {detail}</source>
      <translation>El proceso {rank} ({device}) no encontró una interfaz de red utilizable: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) has a card or driver that this build cannot use: {detail}</source>
      <translation>El proceso {rank} ({device}) tiene una tarjeta o un controlador que esta compilación no puede usar: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) has made no progress for {seconds} s while {phase}.</source>
      <translation>El proceso {rank} ({device}) lleva {seconds} s sin avanzar {phase}.</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) has no room on its card for NCCL's buffers: {detail}</source>
      <translation>El proceso {rank} ({device}) no tiene sitio en su tarjeta para los búferes de NCCL: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) has the same card as another worker: {detail}</source>
      <translation>El proceso {rank} ({device}) tiene la misma tarjeta que otro proceso: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) is being slowed down by heat or by its power supply.</source>
      <translation>El proceso {rank} ({device}) va más lento por el calor o por su alimentación.</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) is out of step with the others: {detail}</source>
      <translation>El proceso {rank} ({device}) está desincronizado de los demás: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) lost or never reached another worker: {detail}</source>
      <translation>El proceso {rank} ({device}) perdió o nunca logró el contacto con otro proceso: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) met a fault in the card itself: {detail}</source>
      <translation>El proceso {rank} ({device}) encontró un fallo en la propia tarjeta: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) met a limit of the system: {detail}</source>
      <translation>El proceso {rank} ({device}) alcanzó un límite del sistema: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) met an error in NCCL: {detail}</source>
      <translation>El proceso {rank} ({device}) encontró un error en NCCL: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) ran a kernel that went wrong: {detail}</source>
      <translation>El proceso {rank} ({device}) ejecutó un kernel que falló: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) ran out of shared memory: {detail}</source>
      <translation>El proceso {rank} ({device}) se quedó sin memoria compartida: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) was cut off by the display's watchdog: {detail}</source>
      <translation>El proceso {rank} ({device}) fue interrumpido por el watchdog de la pantalla: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) was ended by {signal} while {phase}.</source>
      <translation>El proceso {rank} ({device}) fue terminado por {signal} {phase}.</translation>
    </message>
    <message>
      <source>Workers</source>
      <translation>Procesos</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>Trabajando…</translation>
    </message>
    <message>
      <source>Worst first. A group has a warning if its whole interval is worse than the score of all rows.</source>
      <translation>De peor a mejor. Un grupo lleva una advertencia si todo su intervalo es peor que la puntuación de todas las filas.</translation>
    </message>
    <message>
      <source>Worst mistakes</source>
      <translation>Peores errores</translation>
    </message>
    <message>
      <source>Worst rows</source>
      <translation>Peores filas</translation>
    </message>
    <message>
      <source>Write CSV, Parquet or JSON Lines, which have no such limit.</source>
      <translation>Escriba CSV, Parquet o JSON Lines, que no tienen ese límite.</translation>
    </message>
    <message>
      <source>Write a range like training.learning_rate=1e-5..1e-3, or a list like training.batch_size=16,32.</source>
      <translation>Escriba un rango como training.learning_rate=1e-5..1e-3 o una lista como training.batch_size=16,32.</translation>
    </message>
    <message>
      <source>Write each label's number before its name, with a tab between them.</source>
      <translation>Escriba el número de cada etiqueta antes de su nombre, con un tabulador entre ambos.</translation>
    </message>
    <message>
      <source>Write each query as JSON on a line of its own, such as "How do I pay?".</source>
      <translation>Escriba cada consulta como JSON en su propia línea, por ejemplo "¿Cómo pago?".</translation>
    </message>
    <message>
      <source>Write it as OWNER/NAME or NAME, each of up to 96 letters and digits with a single -, _ or . between them.</source>
      <translation>Escríbalo como AUTOR/NOMBRE o NOMBRE, cada uno de hasta 96 letras y dígitos, con un solo -, _ o . entre ellos.</translation>
    </message>
    <message>
      <source>Write it as hf://datasets/OWNER/NAME. For a private or gated dataset, set HF_TOKEN.</source>
      <translation>Escríbalo como hf://datasets/AUTOR/NOMBRE. Si es privado o restringido, defina HF_TOKEN.</translation>
    </message>
    <message>
      <source>Write it like --set training.epochs=3.</source>
      <translation>Escríbalo como --set training.epochs=3.</translation>
    </message>
    <message>
      <source>Write it like 2x12GB.</source>
      <translation>Escríbalo como 2x12GB.</translation>
    </message>
    <message>
      <source>Write it like training.seed=1,2,3.</source>
      <translation>Escríbalo como training.seed=1,2,3.</translation>
    </message>
    <message>
      <source>Write model.chat_date as year, month and day, or remove it.</source>
      <translation>Escriba model.chat_date como año, mes y día, o quítelo.</translation>
    </message>
    <message>
      <source>Write the assistant's answer into each, or set data.unlabelled to skip.</source>
      <translation>Escriba en cada una la respuesta del asistente o fije data.unlabelled en skip.</translation>
    </message>
    <message>
      <source>Write the labels of both files in the same way, or score this one afterwards with fettle evaluate.</source>
      <translation>Escriba igual las etiquetas de ambos archivos o evalúe este después con fettle evaluate.</translation>
    </message>
    <message>
      <source>Write them as a JSON list, and give each message a role and a content. Or turn on data.skip_ragged to leave those rows out.</source>
      <translation>Escríbalos como una lista JSON y dé a cada mensaje role y content. O active data.skip_ragged para omitir esas filas.</translation>
    </message>
    <message>
      <source>Write them to another file.</source>
      <translation>Escríbalas en otro archivo.</translation>
    </message>
    <message>
      <source>Write {mask} where the model is to guess a word. To get labels, continue from this model with a file of labelled texts.</source>
      <translation>Escriba {mask} donde el modelo deba predecir una palabra. Para obtener etiquetas, continúe desde este modelo con un archivo de textos etiquetados.</translation>
    </message>
    <message>
      <source>Writing %1: %2 of %3</source>
      <translation>Escribiendo %1: %2 de %3</translation>
    </message>
    <message>
      <source>Writing…</source>
      <translation>Escribiendo…</translation>
    </message>
    <message>
      <source>Wrong boundary</source>
      <translation>Límite erróneo</translation>
    </message>
    <message>
      <source>Wrong type</source>
      <translation>Tipo erróneo</translation>
    </message>
    <message>
      <source>XLS, or XLSX with a password</source>
      <translation>XLS, o XLSX con contraseña</translation>
    </message>
    <message>
      <source>Year first</source>
      <translation>Año primero</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Usted</translation>
    </message>
    <message>
      <source>You label a few → Fettle guesses the rest</source>
      <translation>Usted etiqueta unos pocos → Fettle deduce el resto</translation>
    </message>
    <message>
      <source>You stopped at suspect %1 of %2.</source>
      <translation>Se detuvo en la fila dudosa %1 de %2.</translation>
    </message>
    <message>
      <source>Your data, label edits and runs are not affected. Open a file or a config to go on.</source>
      <translation>Sus datos, cambios de etiquetas y ejecuciones no se ven afectados. Abra un archivo o una configuración para continuar.</translation>
    </message>
    <message>
      <source>Your data: a CSV, TSV, XLSX, JSON, Parquet, CoNLL or text file, a folder per class or in BEIR's layout, or hf://datasets/OWNER/NAME. It is never written to.</source>
      <translation>Sus datos: un archivo CSV, TSV, XLSX, JSON, Parquet, CoNLL o de texto, una carpeta por clase o con la estructura de BEIR, o hf://datasets/AUTOR/NOMBRE. Nunca se modifican.</translation>
    </message>
    <message>
      <source>Your default</source>
      <translation>La suya habitual</translation>
    </message>
    <message>
      <source>Your own file stays as it is.</source>
      <translation>Su propio archivo queda como está.</translation>
    </message>
    <message>
      <source>ZIP with a password</source>
      <translation>ZIP con contraseña</translation>
    </message>
    <message>
      <source>ZIP with no table in it</source>
      <translation>ZIP sin ninguna tabla</translation>
    </message>
    <message>
      <source>ZIP, ODS, DOCX or XLSB</source>
      <translation>ZIP, ODS, DOCX o XLSB</translation>
    </message>
    <message>
      <source>a Hub name or a folder</source>
      <translation>un nombre del Hub o una carpeta</translation>
    </message>
    <message>
      <source>a JSON object with "_id" and "text"</source>
      <translation>un objeto JSON con «_id» y «text»</translation>
    </message>
    <message>
      <source>a base model</source>
      <translation>un modelo base</translation>
    </message>
    <message>
      <source>a cell refers to a text that is not there</source>
      <translation>una celda remite a un texto que no existe</translation>
    </message>
    <message>
      <source>a column's name, its number from 0, or a list of those</source>
      <translation>el nombre de una columna, su número desde 0 o una lista de ellos</translation>
    </message>
    <message>
      <source>a column's name, or its number from 0</source>
      <translation>el nombre de una columna o su número desde 0</translation>
    </message>
    <message>
      <source>a list of up to {count} entries, each cpu or cuda:N</source>
      <translation>una lista de hasta {count} entradas, cada una cpu o cuda:N</translation>
    </message>
    <message>
      <source>a number from {min} to {max}</source>
      <translation>un número de {min} a {max}</translation>
    </message>
    <message>
      <source>a number from {min} up</source>
      <translation>un número a partir de {min}</translation>
    </message>
    <message>
      <source>a path</source>
      <translation>una ruta</translation>
    </message>
    <message>
      <source>a path, or a fraction from 0 to below 1</source>
      <translation>una ruta o una fracción de 0 a menos de 1</translation>
    </message>
    <message>
      <source>a proxy or a sign-in page is probably in the way</source>
      <translation>probablemente se interpone un proxy o una página de inicio de sesión</translation>
    </message>
    <message>
      <source>a query's id, a document's id and a whole number</source>
      <translation>un identificador de consulta, uno de documento y un número entero</translation>
    </message>
    <message>
      <source>a whole number from {min} to {max}</source>
      <translation>un número entero de {min} a {max}</translation>
    </message>
    <message>
      <source>a whole number from {min} up</source>
      <translation>un número entero a partir de {min}</translation>
    </message>
    <message>
      <source>about %1</source>
      <translation>unos %1</translation>
    </message>
    <message>
      <source>an older one</source>
      <translation>una anterior</translation>
    </message>
    <message>
      <source>any of %1 labels per row</source>
      <translation>cualesquiera de %1 etiquetas por fila</translation>
    </message>
    <message>
      <source>auto, or {other}</source>
      <translation>auto o {other}</translation>
    </message>
    <message>
      <source>balanced, or an object with a positive number per label name</source>
      <translation>balanced o un objeto con un número positivo por nombre de etiqueta</translation>
    </message>
    <message>
      <source>better</source>
      <translation>mejor</translation>
    </message>
    <message>
      <source>bytes of memory</source>
      <translation>bytes de memoria</translation>
    </message>
    <message>
      <source>bytes of text</source>
      <translation>bytes de texto</translation>
    </message>
    <message>
      <source>communicating</source>
      <translation>al comunicarse</translation>
    </message>
    <message>
      <source>connecting</source>
      <translation>al conectar</translation>
    </message>
    <message>
      <source>could be chance</source>
      <translation>puede ser azar</translation>
    </message>
    <message>
      <source>cut</source>
      <translation>recortado</translation>
    </message>
    <message>
      <source>d MMM HH:mm</source>
      <translation>d MMM HH:mm</translation>
    </message>
    <message>
      <source>dialogues to learn answers from</source>
      <translation>diálogos de los que aprender respuestas</translation>
    </message>
    <message>
      <source>dropped</source>
      <translation>descartada</translation>
    </message>
    <message>
      <source>entity types: %1</source>
      <translation>tipos de entidad: %1</translation>
    </message>
    <message>
      <source>evaluating</source>
      <translation>al evaluar</translation>
    </message>
    <message>
      <source>fp16 overflows at step {step} however far the loss is scaled down.</source>
      <translation>fp16 se desborda en el paso {step} por mucho que se reduzca la escala de la pérdida.</translation>
    </message>
    <message>
      <source>fp32's memory with faster, slightly rounder products. It needs an Ampere card or newer.</source>
      <translation>La memoria de fp32 con productos más rápidos y algo menos exactos. Requiere una tarjeta Ampere o posterior.</translation>
    </message>
    <message>
      <source>in the backward pass</source>
      <translation>en la pasada hacia atrás</translation>
    </message>
    <message>
      <source>in the forward pass</source>
      <translation>en la pasada hacia delante</translation>
    </message>
    <message>
      <source>it did not answer for a minute</source>
      <translation>no respondió durante un minuto</translation>
    </message>
    <message>
      <source>it did not load the model within an hour</source>
      <translation>no cargó el modelo en una hora</translation>
    </message>
    <message>
      <source>it does not match its checksum</source>
      <translation>no coincide con su suma de comprobación</translation>
    </message>
    <message>
      <source>it does not show the repository</source>
      <translation>no muestra el repositorio</translation>
    </message>
    <message>
      <source>it does not start with a header of at most 16 MB</source>
      <translation>no empieza con una cabecera de 16 MB como máximo</translation>
    </message>
    <message>
      <source>it ended without a message</source>
      <translation>terminó sin ningún mensaje</translation>
    </message>
    <message>
      <source>it ended without a word</source>
      <translation>terminó sin ningún mensaje</translation>
    </message>
    <message>
      <source>it ends before its header</source>
      <translation>termina antes de su cabecera</translation>
    </message>
    <message>
      <source>it ends early</source>
      <translation>termina antes de tiempo</translation>
    </message>
    <message>
      <source>it ends inside its header</source>
      <translation>termina dentro de su cabecera</translation>
    </message>
    <message>
      <source>it ends too early</source>
      <translation>termina antes de tiempo</translation>
    </message>
    <message>
      <source>it gave no receipt for a part of a file</source>
      <translation>no confirmó la recepción de una parte de un archivo</translation>
    </message>
    <message>
      <source>it has no head for any task, like a base model</source>
      <translation>no tiene cabeza para ninguna tarea, como un modelo base</translation>
    </message>
    <message>
      <source>it has no head for the task that was chosen</source>
      <translation>no tiene cabeza para la tarea elegida</translation>
    </message>
    <message>
      <source>it has text that is not UTF-8</source>
      <translation>contiene texto que no es UTF-8</translation>
    </message>
    <message>
      <source>it holds no worker</source>
      <translation>no contiene ningún proceso de trabajo</translation>
    </message>
    <message>
      <source>it is a folder</source>
      <translation>es una carpeta</translation>
    </message>
    <message>
      <source>it is compressed, which PyTorch never does</source>
      <translation>está comprimido, cosa que PyTorch nunca hace</translation>
    </message>
    <message>
      <source>it is no folder with a config.json</source>
      <translation>no es una carpeta con un config.json</translation>
    </message>
    <message>
      <source>it is not a JSON object</source>
      <translation>no es un objeto JSON</translation>
    </message>
    <message>
      <source>it is not a regular file</source>
      <translation>no es un archivo normal</translation>
    </message>
    <message>
      <source>it is not a table of examples</source>
      <translation>no es una tabla de ejemplos</translation>
    </message>
    <message>
      <source>it names a file outside the model's folder</source>
      <translation>nombra un archivo fuera de la carpeta del modelo</translation>
    </message>
    <message>
      <source>it puts no token, such as [CLS], before a text</source>
      <translation>no pone ningún token, como [CLS], antes del texto</translation>
    </message>
    <message>
      <source>its answer is not JSON</source>
      <translation>su respuesta no es JSON</translation>
    </message>
    <message>
      <source>its answer is not one that the Hub gives</source>
      <translation>su respuesta no es propia del Hub</translation>
    </message>
    <message>
      <source>its answer names no commit</source>
      <translation>su respuesta no indica ningún commit</translation>
    </message>
    <message>
      <source>its chat template is not a text</source>
      <translation>su plantilla de chat no es un texto</translation>
    </message>
    <message>
      <source>its header is not a list of tensors</source>
      <translation>su cabecera no es una lista de tensores</translation>
    </message>
    <message>
      <source>its parts have different columns</source>
      <translation>sus partes tienen columnas distintas</translation>
    </message>
    <message>
      <source>its tokenizer has no mask token</source>
      <translation>su tokenizador no tiene token de máscara</translation>
    </message>
    <message>
      <source>levels of nesting</source>
      <translation>niveles de anidamiento</translation>
    </message>
    <message>
      <source>llama.cpp applies the chat template differently for {count} of {rows} prompts. In one, it writes "{other}" where Fettle has "{own}".</source>
      <translation>llama.cpp aplica la plantilla de chat de otro modo en {count} de {rows} prompts. En uno escribe «{other}» donde Fettle tiene «{own}».</translation>
    </message>
    <message>
      <source>llama.cpp does not start with the model's chat template: {detail}</source>
      <translation>llama.cpp no arranca con la plantilla de chat del modelo: {detail}</translation>
    </message>
    <message>
      <source>llama.cpp gives other token ids for {count} of {rows} prompts, such as "{text}"</source>
      <translation>llama.cpp da otros ids de token en {count} de {rows} prompts, como «{text}»</translation>
    </message>
    <message>
      <source>llama.cpp gives other token ids than Fettle for {count} of {rows} prompts, such as "{text}".</source>
      <translation>llama.cpp da ids de token distintos de los de Fettle en {count} de {rows} prompts, como «{text}».</translation>
    </message>
    <message>
      <source>llama.cpp reads at most three end tokens from a file, so it may not stop at these: {tokens}.</source>
      <translation>llama.cpp lee tres tokens de fin de un archivo, así que puede no detenerse en estos: {tokens}.</translation>
    </message>
    <message>
      <source>loading</source>
      <translation>al cargar</translation>
    </message>
    <message>
      <source>model-labelled</source>
      <translation>etiquetada por el modelo</translation>
    </message>
    <message>
      <source>model.max_length is {max_length}, and this model can take {limit} tokens.</source>
      <translation>model.max_length es {max_length} y este modelo admite {limit} tokens.</translation>
    </message>
    <message>
      <source>model.safetensors or pytorch_model.bin</source>
      <translation>model.safetensors o pytorch_model.bin</translation>
    </message>
    <message>
      <source>new in the first ten</source>
      <translation>nuevo entre los diez primeros</translation>
    </message>
    <message>
      <source>no entity</source>
      <translation>ninguna entidad</translation>
    </message>
    <message>
      <source>no label</source>
      <translation>sin etiqueta</translation>
    </message>
    <message>
      <source>none</source>
      <translation>nada</translation>
    </message>
    <message>
      <source>not used</source>
      <translation>sin usar</translation>
    </message>
    <message>
      <source>one occurs twice</source>
      <translation>uno aparece dos veces</translation>
    </message>
    <message>
      <source>one of %1 labels per row</source>
      <translation>una de %1 etiquetas por fila</translation>
    </message>
    <message>
      <source>one of its lists is too short</source>
      <translation>una de sus listas es demasiado corta</translation>
    </message>
    <message>
      <source>one of its values is of the wrong kind</source>
      <translation>uno de sus valores es de un tipo incorrecto</translation>
    </message>
    <message>
      <source>one of {choices}</source>
      <translation>uno de los valores {choices}</translation>
    </message>
    <message>
      <source>one of {choices}, or any other single character</source>
      <translation>uno de los valores {choices} o cualquier otro carácter único</translation>
    </message>
    <message>
      <source>owner/name, or a folder</source>
      <translation>autor/nombre o carpeta</translation>
    </message>
    <message>
      <source>pairs of a better and a worse answer</source>
      <translation>pares de una respuesta mejor y otra peor</translation>
    </message>
    <message>
      <source>peak memory %1</source>
      <translation>memoria máxima %1</translation>
    </message>
    <message>
      <source>plain text to learn from</source>
      <translation>texto plano del que aprender</translation>
    </message>
    <message>
      <source>queries with passages to rerank</source>
      <translation>consultas con pasajes que reordenar</translation>
    </message>
    <message>
      <source>queries with their passages</source>
      <translation>consultas con sus pasajes</translation>
    </message>
    <message>
      <source>question answering (finding the answer in a passage)</source>
      <translation>respuesta a preguntas (hallar la respuesta en un pasaje)</translation>
    </message>
    <message>
      <source>reason: %1</source>
      <translation>motivo: %1</translation>
    </message>
    <message>
      <source>reference</source>
      <translation>referencia</translation>
    </message>
    <message>
      <source>replies that were not asked for</source>
      <translation>respuestas que nadie pidió</translation>
    </message>
    <message>
      <source>reward %1</source>
      <translation>recompensa %1</translation>
    </message>
    <message>
      <source>saving</source>
      <translation>al guardar</translation>
    </message>
    <message>
      <source>scores per row: %1</source>
      <translation>puntuaciones por fila: %1</translation>
    </message>
    <message>
      <source>scoring</source>
      <translation>evaluación</translation>
    </message>
    <message>
      <source>standard output</source>
      <translation>salida estándar</translation>
    </message>
    <message>
      <source>starting</source>
      <translation>al iniciar</translation>
    </message>
    <message>
      <source>steps</source>
      <translation>pasos</translation>
    </message>
    <message>
      <source>text</source>
      <translation>texto</translation>
    </message>
    <message>
      <source>the address is neither HTTPS nor HTTP</source>
      <translation>la dirección no es HTTPS ni HTTP</translation>
    </message>
    <message>
      <source>the file is not valid JSON</source>
      <translation>el archivo no es JSON válido</translation>
    </message>
    <message>
      <source>the model</source>
      <translation>el modelo</translation>
    </message>
    <message>
      <source>the object does not give each name a number of its own</source>
      <translation>el objeto no da a cada nombre un número propio</translation>
    </message>
    <message>
      <source>the parts that it asks for do not add up to the file</source>
      <translation>las partes que pide no suman el archivo</translation>
    </message>
    <message>
      <source>the run has not finished</source>
      <translation>la ejecución no ha terminado</translation>
    </message>
    <message>
      <source>the same as the chosen one</source>
      <translation>igual que la elegida</translation>
    </message>
    <message>
      <source>there are none</source>
      <translation>no hay ninguno</translation>
    </message>
    <message>
      <source>tokenizer.json or vocabulary</source>
      <translation>tokenizer.json o un vocabulario</translation>
    </message>
    <message>
      <source>tokenizer_config.json ({settings}) and tokenizer.json split text differently. Fettle follows tokenizer_config.json, as transformers does.</source>
      <translation>tokenizer_config.json ({settings}) y tokenizer.json dividen el texto de forma distinta. Fettle sigue tokenizer_config.json, como hace transformers.</translation>
    </message>
    <message>
      <source>too many redirects</source>
      <translation>demasiadas redirecciones</translation>
    </message>
    <message>
      <source>train_batch_size is {total}, but {each} per device × {accumulation} accumulated × {devices} {devices|device|devices} make {product}. {product} was taken.</source>
      <translation>train_batch_size es {total}, pero {each} por dispositivo × {accumulation} acumulados × {devices} {devices|dispositivo|dispositivos} dan {product}. Se tomó {product}.</translation>
    </message>
    <message>
      <source>trained for %1</source>
      <translation>entrenó durante %1</translation>
    </message>
    <message>
      <source>training</source>
      <translation>entrenamiento</translation>
    </message>
    <message>
      <source>training, model-labelled</source>
      <translation>entrenamiento, etiquetada por el modelo</translation>
    </message>
    <message>
      <source>transformers loads this tokenizer as a {name}, which may split text differently from the model's tokenizer files. Fettle follows the files, and so will the trained model.</source>
      <translation>transformers carga este tokenizador como un {name}, que puede dividir el texto de forma distinta a los archivos del tokenizador del modelo. Fettle sigue los archivos, y el modelo entrenado también lo hará.</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true o false</translation>
    </message>
    <message>
      <source>up to %1</source>
      <translation>hasta %1</translation>
    </message>
    <message>
      <source>updating</source>
      <translation>al actualizar</translation>
    </message>
    <message>
      <source>used by %1</source>
      <translation>en uso por %1</translation>
    </message>
    <message>
      <source>validation</source>
      <translation>validación</translation>
    </message>
    <message>
      <source>was %1</source>
      <translation>antes %1</translation>
    </message>
    <message>
      <source>worse</source>
      <translation>peor</translation>
    </message>
    <message>
      <source>{address} is not an IP address.</source>
      <translation>{address} no es una dirección IP.</translation>
    </message>
    <message>
      <source>{advice}</source>
      <translation>{advice}</translation>
    </message>
    <message>
      <source>{count|# row has|# rows have} nothing in the column {column}. Each counts as a group of its own.</source>
      <translation>{count|# fila no tiene|# filas no tienen} nada en la columna {column}. Cada una cuenta como un grupo aparte.</translation>
    </message>
    <message>
      <source>{count|A row|# rows} could not be answered: {detail}</source>
      <translation>No se {count|pudo responder una fila|pudieron responder # filas}: {detail}</translation>
    </message>
    <message>
      <source>{count|An answer was|# answers were} cut off by the limit on tokens, before the model had ended.</source>
      <translation>El límite de tokens cortó {count|una respuesta|# respuestas} antes de que el modelo terminara.</translation>
    </message>
    <message>
      <source>{count|GPU|GPUs} {cards}</source>
      <translation>{count|GPU|GPU} {cards}</translation>
    </message>
    <message>
      <source>{count} entity {count|type has|types have} fewer than {least} entities to train on: {types}.</source>
      <translation>{count} {count|tipo de entidad tiene|tipos de entidad tienen} menos de {least} entidades para entrenar: {types}.</translation>
    </message>
    <message>
      <source>{count} label {count|edit is|edits are} for rows that the data no longer has.</source>
      <translation>{count} {count|cambio de etiqueta afecta|cambios de etiqueta afectan} a filas que ya no están en los datos.</translation>
    </message>
    <message>
      <source>{count} of the {texts} texts for {rows} {count|is|are} longer than {max_length} tokens, and {count|is|are} cut.</source>
      <translation>{count} de los {texts} textos de {rows} {count|supera|superan} los {max_length} tokens y se {count|recorta|recortan}.</translation>
    </message>
    <message>
      <source>{count} of {rows} texts are longer than {max_length} tokens and are cut.</source>
      <translation>{count} de {rows} textos {count|supera|superan} los {max_length} tokens y se {count|recorta|recortan}.</translation>
    </message>
    <message>
      <source>{count} rows are held out in place of about {wanted}, because rows of one group or time stay together.</source>
      <translation>Se reservan {count} filas en vez de unas {wanted}, porque las filas de un mismo grupo o momento van juntas.</translation>
    </message>
    <message>
      <source>{count} test {count|row has|rows have} a text that is also trained on, first on line {line}.</source>
      <translation>{count} {count|fila de prueba tiene|filas de prueba tienen} un texto con el que también se entrena, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} test {count|row has|rows have} nearly the text of a training row, first on line {line}.</source>
      <translation>{count} {count|fila de prueba tiene|filas de prueba tienen} casi el mismo texto que una fila de entrenamiento, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} test {count|row has|rows have} the text of a validation row, first on line {line}.</source>
      <translation>{count} {count|fila de prueba tiene|filas de prueba tienen} el texto de una fila de validación, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} training {count|row repeats|rows repeat} an earlier one, first on line {line}.</source>
      <translation>{count} {count|fila de entrenamiento repite|filas de entrenamiento repiten} una anterior, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} training {count|row repeats|rows repeat} an earlier prompt with another answer, first on line {line}.</source>
      <translation>{count} {count|fila de entrenamiento repite|filas de entrenamiento repiten} un prompt anterior con otra respuesta, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} training {count|row repeats|rows repeat} an earlier text with another label, first on line {line}.</source>
      <translation>{count} {count|fila de entrenamiento repite|filas de entrenamiento repiten} un texto anterior con otra etiqueta, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} validation {count|row has|rows have} a text that is also trained on, first on line {line}.</source>
      <translation>{count} {count|fila de validación tiene|filas de validación tienen} un texto que también se usa para entrenar, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} validation {count|row has|rows have} nearly the text of a training row, first on line {line}.</source>
      <translation>{count} {count|fila de validación tiene|filas de validación tienen} casi el texto de una de entrenamiento, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|cell holds|cells hold} an error or a formula with no result, first on line {line}.</source>
      <translation>{count} {count|celda contiene|celdas contienen} un error o una fórmula sin resultado, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|cell starts|cells start} with = + - or @, and got an apostrophe before that, so that no spreadsheet runs {count|it|them}.</source>
      <translation>{count} {count|celda empieza|celdas empiezan} por = + - o @ y se {count|le|les} antepuso un apóstrofo para que ninguna hoja de cálculo {count|la|las} ejecute.</translation>
    </message>
    <message>
      <source>{count} {count|class has|classes have} only one row: {labels}.</source>
      <translation>{count} {count|clase tiene|clases tienen} una sola fila: {labels}.</translation>
    </message>
    <message>
      <source>{count} {count|file is|files are} not plain text and {count|is|are} left out: {names}.</source>
      <translation>{count} {count|archivo no es|archivos no son} texto plano y se {count|omite|omiten}: {names}.</translation>
    </message>
    <message>
      <source>{count} {count|judgement gives|judgements give} a document another grade than an earlier one for the same query: first "{id}" on line {line}. The later grade is used.</source>
      <translation>{count} {count|juicio da|juicios dan} a un documento un grado distinto que otro anterior para la misma consulta: primero «{id}», en la línea {line}. Se usa el último grado.</translation>
    </message>
    <message>
      <source>{count} {count|judgement names|judgements name} a document that corpus.jsonl lacks: first "{id}" on line {line}. Such a document is not trained on, and in a score it counts as not found.</source>
      <translation>{count} {count|juicio nombra|juicios nombran} un documento que falta en corpus.jsonl: primero «{id}», en la línea {line}. Un documento así no se usa para entrenar, y al evaluar cuenta como no encontrado.</translation>
    </message>
    <message>
      <source>{count} {count|judgement names|judgements name} a query that queries.jsonl lacks, and {count|is|are} left out: first "{id}" on line {line}.</source>
      <translation>{count} {count|juicio nombra|juicios nombran} una consulta que falta en queries.jsonl y se {count|omite|omiten}: primero «{id}», en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|label has|labels have} fewer than 5 rows: {labels}.</source>
      <translation>{count} {count|etiqueta tiene|etiquetas tienen} menos de 5 filas: {labels}.</translation>
    </message>
    <message>
      <source>{count} {count|label has|labels have} validation rows and no training row: {labels}.</source>
      <translation>{count} {count|etiqueta tiene|etiquetas tienen} filas de validación y ninguna de entrenamiento: {labels}.</translation>
    </message>
    <message>
      <source>{count} {count|phrase has|phrases have} more than one type. "{phrase}" is {type} on line {tagged_line}, and {other_type} on line {other_line}.</source>
      <translation>{count} {count|expresión tiene|expresiones tienen} más de un tipo. «{phrase}» es {type} en la línea {tagged_line} y {other_type} en la línea {other_line}.</translation>
    </message>
    <message>
      <source>{count} {count|phrase is an entity in some places and not in others|phrases are entities in some places and not in others}. "{phrase}" is {type} on line {tagged_line}, and untagged on line {untagged_line}.</source>
      <translation>{count} {count|expresión es una entidad|expresiones son entidades} en unos sitios y en otros no. «{phrase}» es {type} en la línea {tagged_line} y está sin marcar en la línea {untagged_line}.</translation>
    </message>
    <message>
      <source>{count} {count|query has|queries have} no relevant passage and {count|is|are} left out, first on line {line}.</source>
      <translation>{count} {count|consulta no tiene|consultas no tienen} ningún pasaje relevante y se {count|omite|omiten}, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|query has|queries have} the same passage as right and as wrong, first on line {line}. It is taken as right.</source>
      <translation>{count} {count|consulta tiene|consultas tienen} el mismo pasaje como correcto y como incorrecto, por primera vez en la línea {line}. Se toma como correcto.</translation>
    </message>
    <message>
      <source>{count} {count|response is a preview, a test or spam and is|responses are previews, tests or spam and are} left out, first on line {line}.</source>
      <translation>{count} {count|respuesta es una vista previa, una prueba o spam y se omite|respuestas son vistas previas, pruebas o spam y se omiten}, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row annotates|rows annotate} an earlier row's text again, first on line {line}. Each text is trained on once.</source>
      <translation>{count} {count|fila vuelve|filas vuelven} a anotar el texto de una fila anterior, por primera vez en la línea {line}. Cada texto se usa una vez para entrenar.</translation>
    </message>
    <message>
      <source>{count} {count|row does|rows do} not hold two answers to one prompt, first on line {line}.</source>
      <translation>{count} {count|fila no contiene|filas no contienen} dos respuestas a un mismo prompt, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row ends|rows end} with a turn that has no answer, first on line {line}.</source>
      <translation>{count} {count|fila termina|filas terminan} con un turno sin respuesta, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has a label|rows have labels} in {columns} that the model never saw, first on line {line}: {labels}. The model has: {known}.</source>
      <translation>{count} {count|fila tiene una etiqueta|filas tienen etiquetas} en {columns} que el modelo nunca vio, por primera vez en la línea {line}: {labels}. El modelo tiene: {known}.</translation>
    </message>
    <message>
      <source>{count} {count|row has an empty passage|rows have empty passages}, first on line {line}. An empty passage is not trained on.</source>
      <translation>{count} {count|fila tiene un pasaje vacío|filas tienen pasajes vacíos}, por primera vez en la línea {line}. Un pasaje vacío no se usa para entrenar.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} a relevance in "{column}" that is no whole number, first "{cell}" on line {line}.</source>
      <translation>{count} {count|fila tiene|filas tienen} en «{column}» una relevancia que no es un número entero, primero «{cell}», en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} a turn whose role is not known, first "{found}" on line {line}.</source>
      <translation>{count} {count|fila tiene|filas tienen} un turno de rol desconocido, por primera vez «{found}» en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} a turn with a part that is not text, first "{found}" on line {line}.</source>
      <translation>{count} {count|fila tiene|filas tienen} un turno con una parte que no es texto, por primera vez «{found}» en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} an apostrophe before = + - or @, first on line {line}. It was taken for a spreadsheet's mark of a text, and removed.</source>
      <translation>{count} {count|fila tiene|filas tienen} un apóstrofo antes de = + - o @, la primera en la línea {line}. Se tomó por la marca de texto de una hoja de cálculo y se quitó.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} an empty label, or a marker such as -1 or NA, first on line {line}.</source>
      <translation>{count} {count|fila tiene|filas tienen} la etiqueta vacía o un marcador como -1 o NA, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} an empty text, first on line {line}.</source>
      <translation>{count} {count|fila tiene|filas tienen} el texto vacío, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} entities of a type that the model never saw, first on line {line}: {types}. The model has: {known}.</source>
      <translation>{count} {count|fila tiene|filas tienen} entidades de un tipo que el modelo nunca vio, por primera vez en la línea {line}: {types}. El modelo tiene: {known}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} fewer than {columns} cells, first on line {line}. The missing cells count as empty.</source>
      <translation>{count} {count|fila tiene|filas tienen} menos de {columns} celdas, por primera vez en la línea {line}. Las que faltan cuentan como vacías.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} lists of words and tags of unequal length, and {count|is|are} left out. Line {line} has {words} {words|word|words} and {tags} {tags|tag|tags}.</source>
      <translation>{count} {count|fila tiene|filas tienen} listas de palabras y marcas de distinta longitud y se {count|omite|omiten}. La línea {line} tiene {words} {words|palabra|palabras} y {tags} {tags|marca|marcas}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} more than {columns} cells, first on line {line}.</source>
      <translation>{count} {count|fila tiene|filas tienen} más de {columns} celdas, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} nearly the same text as another, first on line {line}.</source>
      <translation>{count} {count|fila tiene|filas tienen} casi el mismo texto que otra, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no answer to learn, or an empty one, first on line {line}.</source>
      <translation>{count} {count|fila no tiene|filas no tienen} respuesta que aprender, o está vacía, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no label and {count|is|are} left out as not annotated yet, first on line {line}.</source>
      <translation>{count} {count|fila no tiene|filas no tienen} etiqueta y se {count|omite por no estar anotada|omiten por no estar anotadas} aún, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no label yet and {count|is|are} left out, first on line {line}.</source>
      <translation>{count} {count|fila aún no tiene|filas aún no tienen} etiqueta y se {count|omite|omiten}, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no label yet, and {count|is|are} not trained on.</source>
      <translation>{count} {count|fila aún no tiene|filas aún no tienen} etiqueta y no se {count|usa|usan} para entrenar.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no label, first on line {line}. That was taken to mean that none of the labels applies.</source>
      <translation>{count} {count|fila no tiene|filas no tienen} etiqueta, por primera vez en la línea {line}. Se interpretó que no corresponde ninguna de las etiquetas.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no list of spans or tags that can be read, and {count|is|are} left out. Line {line} has: {cell}</source>
      <translation>{count} {count|fila no tiene|filas no tienen} una lista legible de fragmentos o marcas y se {count|omite|omiten}. La línea {line} tiene: {cell}</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no query and {count|is|are} left out, first on line {line}.</source>
      <translation>{count} {count|fila no tiene|filas no tienen} consulta y se {count|omite|omiten}, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no text and {count|is|are} left out, first on line {line}.</source>
      <translation>{count} {count|fila no tiene|filas no tienen} texto y se {count|omite|omiten}, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} passages that are neither texts nor objects with a "text", first on line {line}.</source>
      <translation>{count} {count|fila tiene|filas tienen} pasajes que no son textos ni objetos con «text», por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} the answer "reject" and {count|is|are} left out, first on line {line}.</source>
      <translation>{count} {count|fila tiene|filas tienen} la respuesta «reject» y se {count|omite|omiten}, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} the label {markers}, which often stands for a missing label.</source>
      <translation>{count} {count|fila tiene|filas tienen} la etiqueta {markers}, que suele indicar que falta la etiqueta.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} words that {count|its|their} text lacks, and {count|is|are} left out, first on line {line}.</source>
      <translation>{count} {count|fila tiene|filas tienen} palabras que faltan en su texto y se {count|omite|omiten}, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row is|rows are} left out, as {option} says.</source>
      <translation>Se {count|omite # fila|omiten # filas}, según indica {option}.</translation>
    </message>
    <message>
      <source>{count} {count|row is|rows are} model-labelled, and never validated on.</source>
      <translation>{count} {count|fila está etiquetada|filas están etiquetadas} por el modelo y nunca se {count|usa|usan} para validar.</translation>
    </message>
    <message>
      <source>{count} {count|row ranks|rows rank} the same two answers as an earlier row, the other way round, first on line {line}.</source>
      <translation>{count} {count|fila ordena|filas ordenan} las mismas dos respuestas que una fila anterior, pero al revés, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row repeats|rows repeat} an earlier query, first on line {line}. Their passages go to that row, so that a query is held out whole and scored once.</source>
      <translation>{count} {count|fila repite|filas repiten} una consulta anterior, por primera vez en la línea {line}. Sus pasajes pasan a la fila anterior, para que cada consulta se reserve entera y se evalúe una sola vez.</translation>
    </message>
    <message>
      <source>{count} {count|row spills|rows spill} into columns that have no name, first on line {line}. Those cells are not used.</source>
      <translation>{count} {count|fila se extiende|filas se extienden} a columnas sin nombre, por primera vez en la línea {line}. Esas celdas no se usan.</translation>
    </message>
    <message>
      <source>{count} {count|row that was|rows that were} skipped, ignored or discarded by annotators {count|is|are} left out, first on line {line}.</source>
      <translation>Se {count|omite # fila|omiten # filas} que los anotadores saltaron, ignoraron o descartaron, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row|rows} of the pool {count|has|have} more cells than there are columns, first on line {line}. The texts may be cut short.</source>
      <translation>{count} {count|fila|filas} del pool {count|tiene|tienen} más celdas que columnas, por primera vez en la línea {line}. Los textos pueden quedar cortados.</translation>
    </message>
    <message>
      <source>{count} {count|span does|spans do} not cover the text that the file says. Line {line} has "{text}" in place of "{quote}".</source>
      <translation>{count} {count|fragmento no abarca|fragmentos no abarcan} el texto que indica el archivo. La línea {line} tiene «{text}» en lugar de «{quote}».</translation>
    </message>
    <message>
      <source>{count} {count|span has|spans have} a space at an end, first "{text}" on line {line}. The spaces were taken off.</source>
      <translation>{count} {count|fragmento tiene|fragmentos tienen} un espacio en un extremo, primero «{text}», en la línea {line}. Se han quitado los espacios.</translation>
    </message>
    <message>
      <source>{count} {count|span lies outside its text or is empty, and is|spans lie outside their texts or are empty, and are} left out. Line {line} has {start} to {end}, in a text of {length} characters.</source>
      <translation>{count} {count|fragmento queda fuera de su texto o está vacío, y se omite|fragmentos quedan fuera de sus textos o están vacíos, y se omiten}. La línea {line} tiene de {start} a {end}, en un texto de {length} caracteres.</translation>
    </message>
    <message>
      <source>{count} {count|span overlaps a longer or earlier one, and is|spans overlap a longer or earlier one, and are} left out, first "{text}" on line {line}.</source>
      <translation>{count} {count|fragmento se solapa con otro más largo o anterior y se omite|fragmentos se solapan con otro más largo o anterior y se omiten}, primero «{text}», en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|span starts or ends|spans start or end} inside a word, first "{text}" in "{word}" on line {line}.</source>
      <translation>{count} {count|fragmento empieza o termina|fragmentos empiezan o terminan} dentro de una palabra, primero «{text}» en «{word}», en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|tag continues|tags continue} an entity that has no start, first {tag} on line {line}. Each was taken to start one.</source>
      <translation>{count} {count|marca continúa|marcas continúan} una entidad que no tiene inicio, primero {tag}, en la línea {line}. Cada una se ha tomado como inicio de entidad.</translation>
    </message>
    <message>
      <source>{count} {count|text has|texts have} no mask in the part that the model reads, and {count|stays as it is|stay as they are}.</source>
      <translation>{count} {count|texto no tiene|textos no tienen} máscara en la parte que lee el modelo y se {count|queda como está|quedan como están}.</translation>
    </message>
    <message>
      <source>{count} {count|text is|texts are} longer than the model reads at once, and cut into {windows} windows that overlap.</source>
      <translation>{count} {count|texto supera|textos superan} lo que el modelo lee de una vez y se {count|divide|dividen} en {windows} ventanas solapadas.</translation>
    </message>
    <message>
      <source>{count} {count|word has|words have} more cells than there are columns, first on line {line}.</source>
      <translation>{count} {count|palabra tiene|palabras tienen} más celdas que columnas, por primera vez en la línea {line}.</translation>
    </message>
    <message>
      <source>{count} {count|word has|words have} no tag, first on line {line}. That was taken to mean O.</source>
      <translation>{count} {count|palabra no tiene|palabras no tienen} marca, por primera vez en la línea {line}. Se ha interpretado como O.</translation>
    </message>
    <message>
      <source>{device} ({name}) has compute capability {capability}, and every build of LibTorch needs {oldest}.</source>
      <translation>{device} ({name}) tiene capacidad de cómputo {capability} y toda compilación de LibTorch requiere al menos {oldest}.</translation>
    </message>
    <message>
      <source>{device} ({name}) has driver {driver}, and every build of LibTorch needs {oldest} or later.</source>
      <translation>{device} ({name}) tiene el controlador {driver} y toda compilación de LibTorch requiere el {oldest} o posterior.</translation>
    </message>
    <message>
      <source>{device} ({name}) has no {precision}.</source>
      <translation>{device} ({name}) no admite {precision}.</translation>
    </message>
    <message>
      <source>{device} ({name}) or its driver {driver} is too old for this build, which uses CUDA {cuda}.</source>
      <translation>{device} ({name}) o su controlador {driver} es demasiado antiguo para esta compilación, que usa CUDA {cuda}.</translation>
    </message>
    <message>
      <source>{device} is listed twice, and two workers cannot share a GPU.</source>
      <translation>{device} aparece dos veces y dos procesos no pueden compartir una GPU.</translation>
    </message>
    <message>
      <source>{entities} of {all} entities start or end inside what this model takes for one word, such as "{example}" on line {line}. It cannot find them exactly, so they count as mistakes.</source>
      <translation>{entities} de {all} entidades empiezan o terminan dentro de lo que este modelo toma por una palabra, como «{example}» en la línea {line}. No puede encontrarlas con exactitud, así que cuentan como errores.</translation>
    </message>
    <message>
      <source>{file} of "{name}" arrived with the wrong content, and was discarded.</source>
      <translation>{file} de «{name}» llegó con un contenido erróneo y se descartó.</translation>
    </message>
    <message>
      <source>{file} of "{name}" went on past the {size} that the Hub declared, and was cut off and discarded.</source>
      <translation>{file} de «{name}» superó el tamaño de {size} declarado por el Hub, y se cortó y descartó.</translation>
    </message>
    <message>
      <source>{folder} holds a conversion to {format}, which is for other programs to run.</source>
      <translation>{folder} contiene una conversión a {format}, destinada a otros programas.</translation>
    </message>
    <message>
      <source>{folder} is a run that has not saved a model.</source>
      <translation>{folder} es una ejecución que no ha guardado ningún modelo.</translation>
    </message>
    <message>
      <source>{folder} is not a model, but a folder inside it is.</source>
      <translation>{folder} no es un modelo, pero una de sus carpetas sí.</translation>
    </message>
    <message>
      <source>{folder} is the output folder of a Trainer. It has checkpoints, and no model of its own.</source>
      <translation>{folder} es la carpeta de salida de un Trainer. Tiene puntos de control, pero no un modelo propio.</translation>
    </message>
    <message>
      <source>{frozen} layers are to be frozen, and the model has {layers}.</source>
      <translation>Se pide congelar {frozen} capas y el modelo tiene {layers}.</translation>
    </message>
    <message>
      <source>{host} cannot be reached: {reason}</source>
      <translation>No se puede acceder a {host}: {reason}</translation>
    </message>
    <message>
      <source>{host} has another version of Fettle: {theirs}, where this machine has {ours}.</source>
      <translation>{host} tiene otra versión de Fettle: {theirs}, mientras que esta máquina tiene {ours}.</translation>
    </message>
    <message>
      <source>{host} has no run in {folder}.</source>
      <translation>{host} no tiene ninguna ejecución en {folder}.</translation>
    </message>
    <message>
      <source>{host} refused the login: {reason}</source>
      <translation>{host} rechazó el inicio de sesión: {reason}</translation>
    </message>
    <message>
      <source>{host} refuses the upload to "{name}" (HTTP {status}): {reason}</source>
      <translation>{host} rechaza la subida a «{name}» (HTTP {status}): {reason}</translation>
    </message>
    <message>
      <source>{host} sent something that Fettle does not accept: {detail}</source>
      <translation>{host} envió algo que Fettle no acepta: {detail}</translation>
    </message>
    <message>
      <source>{key} cannot be searched, because all trials are judged on the same rows in the same way.</source>
      <translation>No se puede buscar sobre {key}, porque todos los ensayos se juzgan con las mismas filas y del mismo modo.</translation>
    </message>
    <message>
      <source>{key} cannot be used together with {needed}.</source>
      <translation>{key} no se puede usar junto con {needed}.</translation>
    </message>
    <message>
      <source>{key} cannot be {value} when the task is {task}.</source>
      <translation>{key} no puede ser {value} si la tarea es {task}.</translation>
    </message>
    <message>
      <source>{key} cannot be {value}.</source>
      <translation>{key} no puede ser {value}.</translation>
    </message>
    <message>
      <source>{key} cannot change when a run is resumed.</source>
      <translation>{key} no puede cambiar al reanudar una ejecución.</translation>
    </message>
    <message>
      <source>{key} has no effect without {needed}.</source>
      <translation>{key} no tiene efecto sin {needed}.</translation>
    </message>
    <message>
      <source>{key} has no effect, because the validation rows come from a file of their own.</source>
      <translation>{key} no tiene efecto, porque las filas de validación vienen de un archivo propio.</translation>
    </message>
    <message>
      <source>{key} is not set.</source>
      <translation>Falta definir {key}.</translation>
    </message>
    <message>
      <source>{key} is {value}, a list of one. That one value was used.</source>
      <translation>{key} es {value}, una lista de un solo valor. Se usó ese valor.</translation>
    </message>
    <message>
      <source>{key} is {value}, and Fettle always uses {own}.</source>
      <translation>{key} es {value} y Fettle siempre usa {own}.</translation>
    </message>
    <message>
      <source>{key} is {value}, which Fettle cannot use, so it was left out.</source>
      <translation>{key} es {value}, que Fettle no puede usar, así que se omitió.</translation>
    </message>
    <message>
      <source>{key} must be a JSON object, in curly brackets.</source>
      <translation>{key} debe ser un objeto JSON, entre llaves.</translation>
    </message>
    <message>
      <source>{key} names no file.</source>
      <translation>{key} no indica ningún archivo.</translation>
    </message>
    <message>
      <source>{listed} devices are listed, and the launcher started {workers} {workers|worker|workers}. Each worker uses one device.</source>
      <translation>Se indican {listed} dispositivos y el lanzador inició {workers} {workers|proceso|procesos}. Cada proceso usa un dispositivo.</translation>
    </message>
    <message>
      <source>{misses} of {tokens} tokens differ, and the limit is {allowed}</source>
      <translation>difieren {misses} de {tokens} tokens, y el límite es {allowed}</translation>
    </message>
    <message>
      <source>{name} does not read the same tokens as this model, so it cannot be its reference.</source>
      <translation>{name} no lee los mismos tokens que este modelo, así que no puede ser su referencia.</translation>
    </message>
    <message>
      <source>{name} holds paths of this machine. The uploaded copy does not.</source>
      <translation>{name} menciona carpetas de esta máquina, que la copia subida omite.</translation>
    </message>
    <message>
      <source>{name} is damaged or missing, and the run has no checkpoint that can do without it. Its model was left as it is.</source>
      <translation>{name} está dañado o falta, y la ejecución no tiene ningún punto de control que pueda prescindir de él. Su modelo se dejó como estaba.</translation>
    </message>
    <message>
      <source>{name} is damaged or missing, so the run goes on from the earlier checkpoint at step {step}.</source>
      <translation>{name} está dañado o falta, así que la ejecución continúa desde el punto de control anterior, del paso {step}.</translation>
    </message>
    <message>
      <source>{name} is in llama.cpp's GGUF format, which Fettle cannot train.</source>
      <translation>{name} está en el formato GGUF de llama.cpp, que Fettle no puede entrenar.</translation>
    </message>
    <message>
      <source>{name} must be a number from {lowest} to {highest}.</source>
      <translation>{name} debe ser un número de {lowest} a {highest}.</translation>
    </message>
    <message>
      <source>{name} must be {expected}.</source>
      <translation>{name} debe ser {expected}.</translation>
    </message>
    <message>
      <source>{name} was not uploaded, because the repository's .gitignore lists it.</source>
      <translation>{name} no se subió porque figura en el .gitignore del repositorio.</translation>
    </message>
    <message>
      <source>{option} is set to {earlier} by {first} and to {value} by {key}. The latter was taken.</source>
      <translation>{first} fija {option} en {earlier} y {key}, en {value}. Se tomó este último.</translation>
    </message>
    <message>
      <source>{path} and the first run are compared on the {rows} validation rows that both have, against the newer run's labels. Rows whose label changed: {relabelled}.</source>
      <translation>{path} y la primera ejecución se comparan en las {rows} filas de validación comunes, con las etiquetas de la más reciente. Filas cuya etiqueta cambió: {relabelled}.</translation>
    </message>
    <message>
      <source>{path} cannot be read: {reason}.</source>
      <translation>No se puede leer {path}: {reason}.</translation>
    </message>
    <message>
      <source>{path} cannot be written: {reason}.</source>
      <translation>No se puede escribir {path}: {reason}.</translation>
    </message>
    <message>
      <source>{path} changed while it was being copied.</source>
      <translation>{path} cambió mientras se copiaba.</translation>
    </message>
    <message>
      <source>{path} could not be started: {reason}.</source>
      <translation>No se pudo iniciar {path}: {reason}.</translation>
    </message>
    <message>
      <source>{path} could not check the converted model: {detail}</source>
      <translation>{path} no pudo comprobar el modelo convertido: {detail}</translation>
    </message>
    <message>
      <source>{path} does not take the method {method}.</source>
      <translation>{path} no admite el método {method}.</translation>
    </message>
    <message>
      <source>{path} exists, and holds something other than an earlier conversion to {format}.</source>
      <translation>{path} existe y contiene algo que no es una conversión anterior a {format}.</translation>
    </message>
    <message>
      <source>{path} has changed since its rows were scored.</source>
      <translation>{path} ha cambiado desde que se evaluaron sus filas.</translation>
    </message>
    <message>
      <source>{path} has no text to check the conversion on.</source>
      <translation>{path} no tiene texto con el que comprobar la conversión.</translation>
    </message>
    <message>
      <source>{path} has no validation results.</source>
      <translation>{path} no tiene resultados de validación.</translation>
    </message>
    <message>
      <source>{path} has scored no test file.</source>
      <translation>{path} no ha evaluado ningún archivo de prueba.</translation>
    </message>
    <message>
      <source>{path} holds another search or cross-validation.</source>
      <translation>{path} contiene otra búsqueda o validación cruzada.</translation>
    </message>
    <message>
      <source>{path} holds more than {limit} files.</source>
      <translation>{path} contiene más de {limit} archivos.</translation>
    </message>
    <message>
      <source>{path} holds no model that is trained for this: {reason}.</source>
      <translation>{path} no contiene un modelo entrenado para esto: {reason}.</translation>
    </message>
    <message>
      <source>{path} holds something other than an earlier evaluation.</source>
      <translation>{path} contiene algo que no es una evaluación anterior.</translation>
    </message>
    <message>
      <source>{path} holds tables or splits, not a folder for each class: {names}.</source>
      <translation>{path} contiene tablas o particiones, no una carpeta por clase: {names}.</translation>
    </message>
    <message>
      <source>{path} holds the run's data or its results, which the predictions would replace.</source>
      <translation>{path} contiene los datos o los resultados de la ejecución, que las predicciones reemplazarían.</translation>
    </message>
    <message>
      <source>{path} is a cross-validation, which measures settings and leaves no one model.</source>
      <translation>{path} es una validación cruzada, que mide ajustes y no deja un único modelo.</translation>
    </message>
    <message>
      <source>{path} is a folder, where a text file was expected.</source>
      <translation>{path} es una carpeta y se esperaba un archivo de texto.</translation>
    </message>
    <message>
      <source>{path} is a run of {host}, and its model is still there.</source>
      <translation>{path} es una ejecución de {host}, y su modelo sigue allí.</translation>
    </message>
    <message>
      <source>{path} is an input or a part of the run, and the output would replace it.</source>
      <translation>{path} es una entrada o parte de la ejecución, y la salida lo sustituiría.</translation>
    </message>
    <message>
      <source>{path} is damaged, from line {line} on.</source>
      <translation>{path} está dañado a partir de la línea {line}.</translation>
    </message>
    <message>
      <source>{path} is neither a run that has ended nor an evaluation.</source>
      <translation>{path} no es una ejecución terminada ni una evaluación.</translation>
    </message>
    <message>
      <source>{path} is neither a table nor a folder of classes.</source>
      <translation>{path} no es una tabla ni una carpeta de clases.</translation>
    </message>
    <message>
      <source>{path} is not a folder with a model's weights.</source>
      <translation>{path} no es una carpeta con los pesos de un modelo.</translation>
    </message>
    <message>
      <source>{path} is not a model that writes text.</source>
      <translation>{path} no es un modelo que escriba texto.</translation>
    </message>
    <message>
      <source>{path} is not a package of build {build} that starts on this machine: {reason}</source>
      <translation>{path} no es un paquete de la compilación {build} que arranque en esta máquina: {reason}</translation>
    </message>
    <message>
      <source>{path} is not a run folder.</source>
      <translation>{path} no es una carpeta de ejecución.</translation>
    </message>
    <message>
      <source>{path} is not an empty folder.</source>
      <translation>{path} no es una carpeta vacía.</translation>
    </message>
    <message>
      <source>{path} is not the copy of a run on a host.</source>
      <translation>{path} no es la copia de una ejecución de un host.</translation>
    </message>
    <message>
      <source>{path} was validated on other rows or labels than the first run, so chance cannot be ruled out.</source>
      <translation>{path} se validó con otras filas o etiquetas que la primera ejecución, así que no se puede descartar el azar.</translation>
    </message>
    <message>
      <source>{precision} is many times slower than fp32 on this processor.</source>
      <translation>{precision} es muchas veces más lento que fp32 en este procesador.</translation>
    </message>
    <message>
      <source>{rows} {rows|row was|rows were} scored</source>
      <translation>Se {rows|evaluó|evaluaron} {rows} {rows|fila|filas}</translation>
    </message>
    <message>
      <source>{variable} forbids any contact with the Hub.</source>
      <translation>{variable} prohíbe todo contacto con el Hub.</translation>
    </message>
    <message>
      <source>{variable} is "{value}", which names no interface of this machine. It has: {interfaces}.</source>
      <translation>{variable} es «{value}», que no es una interfaz de esta máquina. Tiene: {interfaces}.</translation>
    </message>
    <message>
      <source>{variable} is "{value}", which names no interface of this machine. This run does not need it.</source>
      <translation>{variable} es «{value}», que no es una interfaz de esta máquina. Esta ejecución no la necesita.</translation>
    </message>
    <message>
      <source>{workers|# CPU worker|# CPU workers}</source>
      <translation>{workers|# proceso de CPU|# procesos de CPU}</translation>
    </message>
    <message>
      <source>“Cheap, but it came late” → price, delivery</source>
      <translation>«Barato, pero llegó tarde» → precio, entrega</translation>
    </message>
    <message>
      <source>“I was charged twice” → billing</source>
      <translation>«Me cobraron dos veces» → facturación</translation>
    </message>
    <message>
      <source>“Sturdy, with one loose thread” → 4 stars</source>
      <translation>«Resistente, con un hilo suelto» → 4 estrellas</translation>
    </message>
    <message>
      <source>“This is Marta from Leeds” → person, place</source>
      <translation>«Soy Marta, de Leeds» → persona, lugar</translation>
    </message>
  </context>
</TS>
