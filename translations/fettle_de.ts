<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated: written by a language model and not reviewed by a native speaker. -->
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>Fettle</name>
    <message>
      <source>"fettle attach" on its folder follows it again, and "fettle stop" stops it.</source>
      <translation>„fettle attach“ mit seinem Ordner verfolgt ihn wieder, und „fettle stop“ stoppt ihn.</translation>
    </message>
    <message>
      <source>"fettle hosts add --help" says what each setting takes.</source>
      <translation>„fettle hosts add --help“ nennt die möglichen Werte jeder Einstellung.</translation>
    </message>
    <message>
      <source>"{common}" has {times} times as many rows as "{rare}".</source>
      <translation>„{common}“ hat {times}-mal so viele Zeilen wie „{rare}“.</translation>
    </message>
    <message>
      <source>"{date}" is not a date such as 2025-01-31.</source>
      <translation>„{date}“ ist kein Datum wie 2025-01-31.</translation>
    </message>
    <message>
      <source>"{first}" is better than "{other}". {metric} is {base} against {own} on {rows} rows, which is more than chance.</source>
      <translation>„{first}“ ist besser als „{other}“. {metric} liegt auf {rows} Zeilen bei {base} gegenüber {own}, das ist mehr als Zufall.</translation>
    </message>
    <message>
      <source>"{first}" is better than the others, even "{other}". {metric} is {base} against {own} on {rows} rows, which is more than chance.</source>
      <translation>„{first}“ ist besser als die übrigen, selbst als „{other}“. {metric} liegt auf {rows} Zeilen bei {base} gegenüber {own}, das ist mehr als Zufall.</translation>
    </message>
    <message>
      <source>"{host}" is not in the list of hosts.</source>
      <translation>„{host}“ steht nicht in der Liste der Hosts.</translation>
    </message>
    <message>
      <source>"{host}" is not the name of a host.</source>
      <translation>„{host}“ ist kein Hostname.</translation>
    </message>
    <message>
      <source>"{name}" cannot be the name of a repository.</source>
      <translation>„{name}“ ist als Name eines Repositorys nicht möglich.</translation>
    </message>
    <message>
      <source>"{name}" is gated, and you have not been let in.</source>
      <translation>„{name}“ ist zugangsbeschränkt, und Sie sind nicht freigeschaltet.</translation>
    </message>
    <message>
      <source>"{name}" is neither a folder nor a name that the Hub could have.</source>
      <translation>„{name}“ ist weder ein Ordner noch ein möglicher Name im Hub.</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and the Hub asks for a wait of {wait} (HTTP {status}). Fettle waits for at most {limit} in all.</source>
      <translation>„{name}“ ist nicht im Cache, und der Hub verlangt eine Wartezeit von {wait} (HTTP {status}). Fettle wartet insgesamt höchstens {limit}.</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and the Hub does not answer: {reason}.</source>
      <translation>„{name}“ ist nicht im Cache, und der Hub antwortet nicht: {reason}.</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and the Hub keeps answering that it gets too many requests.</source>
      <translation>„{name}“ ist nicht im Cache, und der Hub meldet immer wieder zu viele Anfragen.</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and the answer from {host} is not one that the Hub gives (HTTP {status}).</source>
      <translation>„{name}“ ist nicht im Cache, und die Antwort von {host} ist keine, die der Hub gibt (HTTP {status}).</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and {variable} forbids downloads.</source>
      <translation>„{name}“ ist nicht im Cache, und {variable} verbietet Downloads.</translation>
    </message>
    <message>
      <source>"{other}" and "{first}" cannot be told apart. {metric} is {own} against {base} on {rows} rows, which could be chance.</source>
      <translation>„{other}“ und „{first}“ sind nicht zu unterscheiden. {metric} liegt auf {rows} Zeilen bei {own} gegenüber {base}, das kann Zufall sein.</translation>
    </message>
    <message>
      <source>"{other}" gains most over "{first}". {metric} is {own} against {base} on {rows} rows, which is more than chance.</source>
      <translation>„{other}“ übertrifft „{first}“ am deutlichsten. {metric} liegt auf {rows} Zeilen bei {own} gegenüber {base}, das ist mehr als Zufall.</translation>
    </message>
    <message>
      <source>"{other}" is better than "{first}". {metric} is {own} against {base} on {rows} rows, which is more than chance.</source>
      <translation>„{other}“ ist besser als „{first}“. {metric} liegt auf {rows} Zeilen bei {own} gegenüber {base}, das ist mehr als Zufall.</translation>
    </message>
    <message>
      <source>"{text}" does not describe some cards.</source>
      <translation>„{text}“ beschreibt keine Karten.</translation>
    </message>
    <message>
      <source>"{text}" does not have the form KEY=VALUE.</source>
      <translation>„{text}“ hat nicht die Form SCHLÜSSEL=WERT.</translation>
    </message>
    <message>
      <source>"{text}" does not say what to search, or names an option a second time.</source>
      <translation>„{text}“ sagt nicht, was zu suchen ist, oder nennt eine Option ein zweites Mal.</translation>
    </message>
    <message>
      <source>"{text}" gives no values, or the sweep has more than {limit} runs.</source>
      <translation>„{text}“ ergibt keine Werte, oder die Versuchsreihe hat mehr als {limit} Läufe.</translation>
    </message>
    <message>
      <source>"{value}" is read as {number}, but its mark could group thousands as well as start a fraction.</source>
      <translation>„{value}“ wird als {number} gelesen, doch das Zeichen darin kann Tausender wie auch Dezimalstellen abtrennen.</translation>
    </message>
    <message>
      <source>%1 % busy</source>
      <translation>%1 % ausgelastet</translation>
    </message>
    <message>
      <source>%1 % computing, %2 % waiting</source>
      <translation>%1 % Rechnen, %2 % Warten</translation>
    </message>
    <message>
      <source>%1 % of %2 answers agree</source>
      <translation>%1 % von %2 Antworten stimmen überein</translation>
    </message>
    <message>
      <source>%1 % of the tokens agree, in %2 rows</source>
      <translation>%1 % der Tokens stimmen überein, in %2 Zeilen</translation>
    </message>
    <message>
      <source>%1 % of the vectors agree, in %2 rows</source>
      <translation>%1 % der Vektoren stimmen überein, in %2 Zeilen</translation>
    </message>
    <message>
      <source>%1 % sure</source>
      <translation>%1 % sicher</translation>
    </message>
    <message>
      <source>%1 % waiting</source>
      <translation>%1 % Warten</translation>
    </message>
    <message>
      <source>%1 (%2 to %3)</source>
      <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
      <source>%1 (chosen)</source>
      <translation>%1 (gewählt)</translation>
    </message>
    <message>
      <source>%1 M</source>
      <translation>%1 Mio.</translation>
    </message>
    <message>
      <source>%1 columns</source>
      <translation>%1 Spalten</translation>
    </message>
    <message>
      <source>%1 from %2 up: precision %3, recall %4, F1 %5</source>
      <translation>%1 ab %2: Präzision %3, Recall %4, F1 %5</translation>
    </message>
    <message>
      <source>%1 labelled + %2 by the model, %3 to go</source>
      <translation>%1 gelabelt + %2 vom Modell, noch %3</translation>
    </message>
    <message>
      <source>%1 labelled, %2 to go</source>
      <translation>%1 gelabelt, noch %2</translation>
    </message>
    <message>
      <source>%1 left</source>
      <translation>noch %1</translation>
    </message>
    <message>
      <source>%1 more</source>
      <translation>%1 weitere</translation>
    </message>
    <message>
      <source>%1 ms a step · about %2</source>
      <translation>%1 ms je Schritt · etwa %2</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>%1 of %2 free</source>
      <translation>%1 von %2 frei</translation>
    </message>
    <message>
      <source>%1 on %2 rows</source>
      <translation>%1 auf %2 Zeilen</translation>
    </message>
    <message>
      <source>%1 on %2 test rows.</source>
      <translation>%1 auf %2 Testzeilen.</translation>
    </message>
    <message>
      <source>%1 on one row</source>
      <translation>%1 auf einer Zeile</translation>
    </message>
    <message>
      <source>%1 on the %2 validation rows that chose it.</source>
      <translation>%1 auf den %2 Validierungszeilen, nach denen gewählt wurde.</translation>
    </message>
    <message>
      <source>%1 over %2</source>
      <translation>%1 vor %2</translation>
    </message>
    <message>
      <source>%1 passages</source>
      <translation>%1 Passagen</translation>
    </message>
    <message>
      <source>%1 rows to train on, %2 to validate with</source>
      <translation>%1 Zeilen zum Trainieren, %2 zum Validieren</translation>
    </message>
    <message>
      <source>%1 steps in %2</source>
      <translation>%1 Schritte in %2</translation>
    </message>
    <message>
      <source>%1 sure that the given label is wrong</source>
      <translation>Zu %1 sicher, dass die Vorgabe falsch ist</translation>
    </message>
    <message>
      <source>%1 tokens</source>
      <translation>%1 Tokens</translation>
    </message>
    <message>
      <source>%1 will go to %2, which anyone can read.</source>
      <translation>%1 gehen an %2, das jeder lesen kann.</translation>
    </message>
    <message>
      <source>%1 will go to %2, which is private.</source>
      <translation>%1 gehen an %2, das privat ist.</translation>
    </message>
    <message>
      <source>%1, kept from step %2</source>
      <translation>%1, Schritt %2</translation>
    </message>
    <message>
      <source>%1, line %2</source>
      <translation>%1, Zeile %2</translation>
    </message>
    <message>
      <source>%1, with a 95 % interval from %2 to %3: %4</source>
      <translation>%1, mit einem 95-%-Intervall von %2 bis %3: %4</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Datei</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>&amp;Set-up</source>
      <translation>&amp;Setup</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <source>, %1 to test on</source>
      <translation>, %1 zum Testen</translation>
    </message>
    <message>
      <source>--role chooses an embedding model's prompt, and this model's task is "{task}".</source>
      <translation>--role wählt den Prompt eines Embedding-Modells, doch die Aufgabe dieses Modells ist „{task}“.</translation>
    </message>
    <message>
      <source>/dev/shm has only {size}, and GPUs may need more to talk to each other.</source>
      <translation>/dev/shm hat nur {size}; GPUs brauchen zum Austausch womöglich mehr.</translation>
    </message>
    <message>
      <source>100 languages</source>
      <translation>100 Sprachen</translation>
    </message>
    <message>
      <source>4 bits (nf4)</source>
      <translation>4 Bit (nf4)</translation>
    </message>
    <message>
      <source>50 languages</source>
      <translation>50 Sprachen</translation>
    </message>
    <message>
      <source>8 languages</source>
      <translation>8 Sprachen</translation>
    </message>
    <message>
      <source>95 % interval</source>
      <translation>95-%-Intervall</translation>
    </message>
    <message>
      <source>95 % interval: %1 – %2</source>
      <translation>95-%-Intervall: %1 – %2</translation>
    </message>
    <message>
      <source>A Jinja file that replaces the model's own chat template, and is saved with the trained model.</source>
      <translation>Eine Jinja-Datei, die die eigene Chat-Vorlage des Modells ersetzt und mit dem trainierten Modell gespeichert wird.</translation>
    </message>
    <message>
      <source>A clone has the same settings, and gives the results again.</source>
      <translation>Ein Klon hat dieselben Einstellungen und liefert die Ergebnisse erneut.</translation>
    </message>
    <message>
      <source>A column of dates, or of numbers that grow with time. The latest rows are held out.</source>
      <translation>Eine Spalte mit Datumsangaben oder mit Zahlen, die mit der Zeit wachsen. Die neuesten Zeilen werden zurückgehalten.</translation>
    </message>
    <message>
      <source>A column such as a customer or a document. Rows with the same value in it are held out together, so that no group is both trained and validated on.</source>
      <translation>Eine Spalte wie Kunde oder Dokument. Zeilen mit demselben Wert darin werden gemeinsam zurückgehalten, sodass keine Gruppe zugleich dem Training und der Validierung dient.</translation>
    </message>
    <message>
      <source>A curve of the estimates grows here as you label.</source>
      <translation>Hier wächst eine Kurve der Schätzungen, während Sie labeln.</translation>
    </message>
    <message>
      <source>A customer's message → a reply in your style</source>
      <translation>Eine Kundennachricht → eine Antwort in Ihrem Stil</translation>
    </message>
    <message>
      <source>A decoder, such as SmolLM2, learns to continue your texts. An encoder, such as BERT, learns to fill in words.</source>
      <translation>Ein Decoder wie SmolLM2 lernt, Ihre Texte fortzusetzen. Ein Encoder wie BERT lernt, Wörter einzusetzen.</translation>
    </message>
    <message>
      <source>A fast kernel failed its check on {device}, so slower stock ones are used: {detail}</source>
      <translation>Ein schneller Kernel bestand seine Prüfung auf {device} nicht, daher laufen langsamere Standard-Kernel: {detail}</translation>
    </message>
    <message>
      <source>A few labels or none, and a pile of texts</source>
      <translation>Wenige oder keine Labels und viele Texte</translation>
    </message>
    <message>
      <source>A file of label edits that the split is drawn after. It is set for you where a run of format 1 is resumed or cloned, so that its split stays.</source>
      <translation>Eine Datei mit Label-Änderungen, die vor der Aufteilung angewendet werden. Sie wird automatisch gesetzt, wenn ein Lauf im Format 1 fortgesetzt oder geklont wird, damit seine Aufteilung bleibt.</translation>
    </message>
    <message>
      <source>A file of texts without labels, among which Fettle suggests what to label next. When absent, those are the training file's own unlabelled rows.</source>
      <translation>Eine Datei mit Texten ohne Label, aus denen Fettle vorschlägt, was als Nächstes zu labeln ist. Ohne Angabe sind das die Zeilen ohne Label in der Trainingsdatei.</translation>
    </message>
    <message>
      <source>A file or an answer does not hold what Fettle expects: {detail}</source>
      <translation>Eine Datei oder eine Antwort enthält nicht, was Fettle erwartet: {detail}</translation>
    </message>
    <message>
      <source>A file that names numbered labels: one name per line, a JSON list, or numbers with their names.</source>
      <translation>Eine Datei, die nummerierte Labels benennt: ein Name je Zeile, eine JSON-Liste oder Nummern mit ihren Namen.</translation>
    </message>
    <message>
      <source>A file with the same columns, or the fraction of the training file to hold out (seeded and stratified), or 0 for none.</source>
      <translation>Eine Datei mit denselben Spalten, der zurückzuhaltende Anteil der Trainingsdatei (per Seed, stratifiziert) oder 0 für keine.</translation>
    </message>
    <message>
      <source>A file with the same columns, which the kept model scores once when training completes. It never chooses anything.</source>
      <translation>Eine Datei mit denselben Spalten, auf der das behaltene Modell nach dem Training einmal bewertet wird. Sie beeinflusst keine Auswahl.</translation>
    </message>
    <message>
      <source>A folder that trains this set-up on a cluster, with the data and the label edits in it. To convert a trained model, open its run's Use tab.</source>
      <translation>Ein Ordner, der dieses Setup auf einem Cluster trainiert, samt Daten und Label-Änderungen. Um ein trainiertes Modell zu konvertieren, öffnen Sie den Tab „Nutzen“ seines Laufs.</translation>
    </message>
    <message>
      <source>A gradient with a larger norm is scaled down to it; 0 turns clipping off.</source>
      <translation>Ein Gradient mit größerer Norm wird auf diesen Wert skaliert; 0 schaltet Clipping ab.</translation>
    </message>
    <message>
      <source>A job that is cancelled leaves no result. Training runs go on either way.</source>
      <translation>Ein abgebrochener Job hinterlässt kein Ergebnis. Trainingsläufe gehen in jedem Fall weiter.</translation>
    </message>
    <message>
      <source>A larger decoder is saved in several files of at most this size, with an index. No tensor is split.</source>
      <translation>Ein größerer Decoder wird in mehreren Dateien von höchstens dieser Größe gespeichert, mit einem Index. Kein Tensor wird geteilt.</translation>
    </message>
    <message>
      <source>A learning rate of {rate} is far from what works for such a model.</source>
      <translation>Eine Lernrate von {rate} ist weit von dem entfernt, was bei einem solchen Modell funktioniert.</translation>
    </message>
    <message>
      <source>A length of {max_length} leaves no room beside the {special} special tokens.</source>
      <translation>Eine Länge von {max_length} lässt neben den {special} Sondertokens keinen Platz.</translation>
    </message>
    <message>
      <source>A linear model on the counts of words</source>
      <translation>Ein lineares Modell auf Worthäufigkeiten</translation>
    </message>
    <message>
      <source>A login node has no cards, so this plan assumes {cards}. The job plans again for those that it gets.</source>
      <translation>Ein Login-Knoten hat keine Karten, daher geht dieser Plan von {cards} aus. Der Job plant neu für die Karten, die er bekommt.</translation>
    </message>
    <message>
      <source>A model tags whole words. Resize those spans in the inspector, or check data.offsets.</source>
      <translation>Ein Modell taggt ganze Wörter. Passen Sie diese Spans im Inspektor an oder prüfen Sie data.offsets.</translation>
    </message>
    <message>
      <source>A name on the Hugging Face Hub, or a folder. A classifier head in it is kept, with its label order, when the data has the same labels.</source>
      <translation>Ein Name im Hugging Face Hub oder ein Ordner. Ein Klassifikationskopf darin bleibt samt Label-Reihenfolge erhalten, wenn die Daten dieselben Labels haben.</translation>
    </message>
    <message>
      <source>A new, empty column</source>
      <translation>Eine neue, leere Spalte</translation>
    </message>
    <message>
      <source>A prompt has {tokens} tokens, and the model reads at most {limit}, its answer included.</source>
      <translation>Ein Prompt hat {tokens} Tokens, doch das Modell liest samt seiner Antwort höchstens {limit}.</translation>
    </message>
    <message>
      <source>A prompt is empty, so the model has nothing to go on from.</source>
      <translation>Ein Prompt ist leer, das Modell hat also nichts, woran es anknüpfen kann.</translation>
    </message>
    <message>
      <source>A proxy, a firewall or a sign-in page is probably in the way. Check HTTPS_PROXY and HF_ENDPOINT, or ask for access to {host}.</source>
      <translation>Vermutlich steht ein Proxy, eine Firewall oder eine Anmeldeseite im Weg. Prüfen Sie HTTPS_PROXY und HF_ENDPOINT oder bitten Sie um Zugang zu {host}.</translation>
    </message>
    <message>
      <source>A question and some articles → the best first</source>
      <translation>Eine Frage und einige Artikel → der beste zuerst</translation>
    </message>
    <message>
      <source>A question → the article that answers it</source>
      <translation>Eine Frage → der Artikel, der sie beantwortet</translation>
    </message>
    <message>
      <source>A range such as 1e-5..1e-3, a list such as 16, 32, or one value to keep.</source>
      <translation>Ein Bereich wie 1e-5..1e-3, eine Liste wie 16, 32 oder ein fester Wert.</translation>
    </message>
    <message>
      <source>A rejection does not say which label is right. Annotate them with a choice of labels to have them trained on.</source>
      <translation>Eine Ablehnung sagt nicht, welches Label stimmt. Annotieren Sie die Zeilen mit einer Auswahl von Labels, damit sie ins Training eingehen.</translation>
    </message>
    <message>
      <source>A remembered set-up could not be used. {reason}</source>
      <translation>Ein gemerktes Setup ließ sich nicht verwenden. {reason}</translation>
    </message>
    <message>
      <source>A report cannot be written to {path}.</source>
      <translation>Ein Bericht lässt sich nicht nach {path} schreiben.</translation>
    </message>
    <message>
      <source>A right passage comes first for %1 of %2 queries, and within ten for %3</source>
      <translation>Eine richtige Passage steht bei %1 von %2 Anfragen auf Platz eins und bei %3 unter den ersten zehn</translation>
    </message>
    <message>
      <source>A run has them once it has been evaluated and has ended.</source>
      <translation>Ein Lauf hat sie, sobald er ausgewertet und beendet ist.</translation>
    </message>
    <message>
      <source>A run that is not connected is not stopped by this, and may go on there.</source>
      <translation>Ein nicht verbundener Lauf wird dadurch nicht gestoppt und läuft dort womöglich weiter.</translation>
    </message>
    <message>
      <source>A search judges its trials on validation rows, and there are none.</source>
      <translation>Eine Suche beurteilt ihre Versuche anhand von Validierungszeilen, doch es gibt keine.</translation>
    </message>
    <message>
      <source>A spreadsheet takes a text that starts with = or - for a formula. Mend those cells and save it again.</source>
      <translation>Eine Tabellenkalkulation hält Text, der mit = oder - beginnt, für eine Formel. Korrigieren Sie diese Zellen und speichern Sie erneut.</translation>
    </message>
    <message>
      <source>A strong all-rounder</source>
      <translation>Starker Allrounder</translation>
    </message>
    <message>
      <source>A table with a text and its label, or a dialogue, on each row. Fettle only ever reads it.</source>
      <translation>Eine Tabelle mit einem Text und seinem Label oder einem Dialog je Zeile. Fettle liest sie nur.</translation>
    </message>
    <message>
      <source>A template should only lay out the turns. Give another as model.chat_template, or shorten a dialogue of many megabytes.</source>
      <translation>Eine Vorlage sollte nur die Beiträge anordnen. Geben Sie eine andere als model.chat_template an oder kürzen Sie einen viele Megabyte langen Dialog.</translation>
    </message>
    <message>
      <source>A threshold is given for "{label}", which is not a label of the model.</source>
      <translation>Für „{label}“ ist eine Schwelle angegeben, doch das ist kein Label des Modells.</translation>
    </message>
    <message>
      <source>A weight is given for "{label}", which is not a label of the data.</source>
      <translation>Für „{label}“ ist ein Gewicht angegeben, doch die Daten haben kein solches Label.</translation>
    </message>
    <message>
      <source>A word can be part of only one entity. Choose which in the inspector.</source>
      <translation>Ein Wort kann nur zu einer Entität gehören. Wählen Sie im Inspektor, zu welcher.</translation>
    </message>
    <message>
      <source>A word processor or a web page put them there. DeepSpeed itself would refuse the file.</source>
      <translation>Sie stammen aus einer Textverarbeitung oder Webseite. DeepSpeed selbst würde die Datei ablehnen.</translation>
    </message>
    <message>
      <source>A worker may need about {needed}, and its device has {free} to give.</source>
      <translation>Ein Worker braucht womöglich etwa {needed}, sein Gerät bietet {free}.</translation>
    </message>
    <message>
      <source>A worker needs about {needed}, and its device has {free} to give.</source>
      <translation>Ein Worker braucht etwa {needed}, sein Gerät bietet {free}.</translation>
    </message>
    <message>
      <source>About %1 of the %2 that a device can give, with sharding %3 in %4.</source>
      <translation>Etwa %1 der %2, die ein Gerät bietet, mit Sharding %3 in %4.</translation>
    </message>
    <message>
      <source>About Fettle</source>
      <translation>Über Fettle</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Annehmen</translation>
    </message>
    <message>
      <source>Accept %1</source>
      <translation>%1 annehmen</translation>
    </message>
    <message>
      <source>Accept its terms on its Hub page, and set HF_TOKEN to your access token.</source>
      <translation>Akzeptieren Sie die Bedingungen auf der Hub-Seite und setzen Sie HF_TOKEN auf Ihr Zugriffstoken.</translation>
    </message>
    <message>
      <source>Accepted rows are marked as model-labelled. They are trained on, and never validated on.</source>
      <translation>Angenommene Zeilen werden als vom Modell gelabelt markiert. Sie dienen dem Training, nie der Validierung.</translation>
    </message>
    <message>
      <source>Account</source>
      <translation>Konto</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Genauigkeit</translation>
    </message>
    <message>
      <source>Accuracy first; needs a GPU</source>
      <translation>Sehr genau; braucht eine GPU</translation>
    </message>
    <message>
      <source>Accuracy, %</source>
      <translation>Genauigkeit, %</translation>
    </message>
    <message>
      <source>Actions and options</source>
      <translation>Aktionen und Optionen</translation>
    </message>
    <message>
      <source>Activations</source>
      <translation>Aktivierungen</translation>
    </message>
    <message>
      <source>AdamW's decay. Biases and norms get none.</source>
      <translation>Der Gewichtszerfall von AdamW. Bias- und Norm-Parameter sind ausgenommen.</translation>
    </message>
    <message>
      <source>Adapt a language model to your texts</source>
      <translation>Sprachmodell an Ihre Texte anpassen</translation>
    </message>
    <message>
      <source>Adapters are scaled by alpha over rank. Automatic: twice the rank.</source>
      <translation>Adapter werden mit Alpha durch Rang skaliert. Automatisch: der doppelte Rang.</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>Add "model_type" to config.json, with the one of these that the model is: {supported}.</source>
      <translation>Ergänzen Sie „model_type“ in config.json, mit dem zum Modell passenden dieser Werte: {supported}.</translation>
    </message>
    <message>
      <source>Add a mask</source>
      <translation>Maske einfügen</translation>
    </message>
    <message>
      <source>Add an SSH host</source>
      <translation>SSH-Host hinzufügen</translation>
    </message>
    <message>
      <source>Add classes, with commas between</source>
      <translation>Klassen hinzufügen, mit Kommas getrennt</translation>
    </message>
    <message>
      <source>Add it to the file of data.label_names.</source>
      <translation>Ergänzen Sie es in der Datei von data.label_names.</translation>
    </message>
    <message>
      <source>Add labelled rows to it, or remove data.test.</source>
      <translation>Fügen Sie ihr gelabelte Zeilen hinzu oder entfernen Sie data.test.</translation>
    </message>
    <message>
      <source>Add more distinct queries and passages. If the passages are classes, train a classifier.</source>
      <translation>Ergänzen Sie mehr unterschiedliche Anfragen und Passagen. Sind die Passagen Klassen, trainieren Sie einen Klassifikator.</translation>
    </message>
    <message>
      <source>Add more of them, or merge them into another type in the inspector.</source>
      <translation>Ergänzen Sie mehr davon oder vereinen Sie sie im Inspektor mit einem anderen Typ.</translation>
    </message>
    <message>
      <source>Add one of them to its name, after a slash.</source>
      <translation>Hängen Sie einen davon nach einem Schrägstrich an den Namen an.</translation>
    </message>
    <message>
      <source>Add rows, give a validation file, or set data.validation to 0.</source>
      <translation>Ergänzen Sie Zeilen, geben Sie eine Validierungsdatei an oder setzen Sie data.validation auf 0.</translation>
    </message>
    <message>
      <source>Add rows, or merge them with other classes. A lone row is trained on and never validated.</source>
      <translation>Ergänzen Sie Zeilen oder vereinen Sie die Klassen mit anderen. Eine einzelne Zeile dient nur dem Training, nie der Validierung.</translation>
    </message>
    <message>
      <source>Add rows, or merge them with other labels.</source>
      <translation>Ergänzen Sie Zeilen oder vereinen Sie die Labels mit anderen.</translation>
    </message>
    <message>
      <source>Add texts to the pool.</source>
      <translation>Fügen Sie dem Pool Texte hinzu.</translation>
    </message>
    <message>
      <source>Add the answer, or remove that turn. The answers before it are trained on.</source>
      <translation>Ergänzen Sie die Antwort oder entfernen Sie diesen Beitrag. Mit den Antworten davor wird trainiert.</translation>
    </message>
    <message>
      <source>Add those documents, or remove those judgements.</source>
      <translation>Ergänzen Sie diese Dokumente oder entfernen Sie diese Relevanzurteile.</translation>
    </message>
    <message>
      <source>Add those queries, or check that the files belong together.</source>
      <translation>Ergänzen Sie diese Anfragen oder prüfen Sie, ob die Dateien zusammengehören.</translation>
    </message>
    <message>
      <source>Add to the queue</source>
      <translation>Einreihen</translation>
    </message>
    <message>
      <source>Add unlabelled texts…</source>
      <translation>Texte ohne Label hinzufügen…</translation>
    </message>
    <message>
      <source>Add wrong passages, or let training.hard_negatives mine some.</source>
      <translation>Ergänzen Sie falsche Passagen oder lassen Sie mit training.hard_negatives welche suchen.</translation>
    </message>
    <message>
      <source>After reranking</source>
      <translation>Nach dem Reranking</translation>
    </message>
    <message>
      <source>After step %1</source>
      <translation>Nach Schritt %1</translation>
    </message>
    <message>
      <source>After tuning</source>
      <translation>Nach dem Tuning</translation>
    </message>
    <message>
      <source>Against the default: %1 %2 (%3 to %4), allowing for the luck of many trials.</source>
      <translation>Gegenüber dem Standard: %1 %2 (%3 bis %4), das Glück vieler Versuche eingerechnet.</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>All %1 other columns</source>
      <translation>Alle %1 übrigen Spalten</translation>
    </message>
    <message>
      <source>All %1 rows of the scored file: %2</source>
      <translation>Alle %1 Zeilen der bewerteten Datei: %2</translation>
    </message>
    <message>
      <source>All %1 test rows: %2</source>
      <translation>Alle %1 Testzeilen: %2</translation>
    </message>
    <message>
      <source>All %1 validation rows: %2</source>
      <translation>Alle %1 Validierungszeilen: %2</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>All groups</source>
      <translation>Alle Gruppen</translation>
    </message>
    <message>
      <source>All runs</source>
      <translation>Alle Läufe</translation>
    </message>
    <message>
      <source>Allow more minutes, or try on a sample with data.max_rows.</source>
      <translation>Erlauben Sie mehr Minuten oder versuchen Sie es mit data.max_rows an einer Stichprobe.</translation>
    </message>
    <message>
      <source>Always answering "%1"</source>
      <translation>Immer „%1“ antworten</translation>
    </message>
    <message>
      <source>An answer's reward is positive if tuning has made it likelier. The margin is the chosen answer's reward less the rejected one's.</source>
      <translation>Die Belohnung einer Antwort ist positiv, wenn das Tuning sie wahrscheinlicher gemacht hat. Der Abstand ist die Belohnung der gewählten Antwort minus die der abgelehnten.</translation>
    </message>
    <message>
      <source>An audit finds the labels that are probably wrong.</source>
      <translation>Eine Prüfung findet die Labels, die wahrscheinlich falsch sind.</translation>
    </message>
    <message>
      <source>An audit predicts each row from the others, and ranks the labels that are probably wrong. The quick one reads each text once. The thorough one trains five times.</source>
      <translation>Eine Prüfung sagt jede Zeile aus den übrigen vorher und ordnet die vermutlich falschen Labels. Die schnelle liest jeden Text einmal. Die gründliche trainiert fünfmal.</translation>
    </message>
    <message>
      <source>An embedding model has no head, so with all {layers} layers frozen it learns nothing.</source>
      <translation>Ein Embedding-Modell hat keinen Kopf und lernt daher nichts, wenn alle {layers} Schichten eingefroren sind.</translation>
    </message>
    <message>
      <source>An empty cell in {columns} is taken to mean that the row does not have that label.</source>
      <translation>Eine leere Zelle in {columns} wird so gelesen, dass die Zeile dieses Label nicht hat.</translation>
    </message>
    <message>
      <source>An estimate from the cards' specifications, without starting, evaluating and saving. The shaded end is spent waiting for other GPUs. Click a line to use its GPUs.</source>
      <translation>Aus den Kartendaten geschätzt, ohne Starten, Auswerten und Speichern. Das schattierte Ende ist Warten auf andere GPUs. Ein Klick auf eine Zeile wählt ihre GPUs.</translation>
    </message>
    <message>
      <source>An id is a text or a whole number that no unfinished answer has. The other options are numbers.</source>
      <translation>Eine id ist ein Text oder eine ganze Zahl, die keine unfertige Antwort hat. Die übrigen Optionen sind Zahlen.</translation>
    </message>
    <message>
      <source>Annotate some rows and export again. To have a model label these rows, use "fettle predict".</source>
      <translation>Annotieren Sie einige Zeilen und exportieren Sie erneut. Soll ein Modell diese Zeilen labeln, nutzen Sie „fettle predict“.</translation>
    </message>
    <message>
      <source>Annotate them and export again to have them trained on.</source>
      <translation>Annotieren Sie sie und exportieren Sie erneut, damit sie ins Training eingehen.</translation>
    </message>
    <message>
      <source>Annotators are evenly split on {count} {count|text, which is|texts, which are} left out, first on line {line}.</source>
      <translation>Bei {count} {count|Text|Texten} herrscht Gleichstand unter den Annotatoren, zuerst in Zeile {line}. {count|Er wird|Sie werden} ausgelassen.</translation>
    </message>
    <message>
      <source>Annotators disagree on {count} {count|text|texts}, first on line {line}. The commonest answer, or the middle rating, was taken.</source>
      <translation>Die Annotatoren sind bei {count} {count|Text|Texten} uneins, zuerst in Zeile {line}. Es gilt die häufigste Antwort oder die mittlere Bewertung.</translation>
    </message>
    <message>
      <source>Another class</source>
      <translation>Andere Klasse</translation>
    </message>
    <message>
      <source>Another conversion is writing to {path}.</source>
      <translation>Eine andere Konvertierung schreibt gerade nach {path}.</translation>
    </message>
    <message>
      <source>Another file…</source>
      <translation>Andere Datei…</translation>
    </message>
    <message>
      <source>Another passage</source>
      <translation>Weitere Passage</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Antwort</translation>
    </message>
    <message>
      <source>Answer a file…</source>
      <translation>Datei beantworten…</translation>
    </message>
    <message>
      <source>Answer a test file…</source>
      <translation>Testdatei beantworten…</translation>
    </message>
    <message>
      <source>Answer all %1 rows</source>
      <translation>Alle %1 Zeilen beantworten</translation>
    </message>
    <message>
      <source>Answer only when at least this share is right</source>
      <translation>Nur antworten, wenn mindestens dieser Anteil richtig ist</translation>
    </message>
    <message>
      <source>Answer {file}</source>
      <translation>{file} beantworten</translation>
    </message>
    <message>
      <source>Answer, with the differences marked</source>
      <translation>Antwort, Unterschiede markiert</translation>
    </message>
    <message>
      <source>Answering rows…</source>
      <translation>Zeilen werden beantwortet…</translation>
    </message>
    <message>
      <source>Answers to such prompts may differ. If they have accents, normalize your texts to NFC.</source>
      <translation>Antworten auf solche Prompts können abweichen. Enthalten sie Akzente, normalisieren Sie Ihre Texte auf NFC.</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>Beliebig</translation>
    </message>
    <message>
      <source>Apache Arrow, which reads Parquet, could not be loaded: {detail}.</source>
      <translation>Apache Arrow, das Parquet liest, ließ sich nicht laden: {detail}.</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Anwenden</translation>
    </message>
    <message>
      <source>Apply the temperature to the model's scores</source>
      <translation>Temperatur auf die Werte des Modells anwenden</translation>
    </message>
    <message>
      <source>Apply them in your own code. They are in config.json, under "fettle".</source>
      <translation>Wenden Sie sie in Ihrem eigenen Code an. Sie stehen in config.json unter „fettle“.</translation>
    </message>
    <message>
      <source>As a config file</source>
      <translation>Als Konfigurationsdatei</translation>
    </message>
    <message>
      <source>As chosen here</source>
      <translation>Wie hier gewählt</translation>
    </message>
    <message>
      <source>As many as fit</source>
      <translation>Nach Zeit</translation>
    </message>
    <message>
      <source>As the model sees it</source>
      <translation>Aus Modellsicht</translation>
    </message>
    <message>
      <source>As trained</source>
      <translation>Wie trainiert</translation>
    </message>
    <message>
      <source>As {format}, the model does not answer as it does in Fettle: {detail}.</source>
      <translation>Als {format} antwortet das Modell nicht so wie in Fettle: {detail}.</translation>
    </message>
    <message>
      <source>Ask for a lower share, validate on more rows, or train a better model.</source>
      <translation>Verlangen Sie einen kleineren Anteil, validieren Sie auf mehr Zeilen oder trainieren Sie ein besseres Modell.</translation>
    </message>
    <message>
      <source>Ask the host's administrator whether its key has changed. If so, remove the old one with "ssh-keygen -R", and run "fettle connect {host}" in a terminal.</source>
      <translation>Fragen Sie den Administrator des Hosts, ob sich dessen Schlüssel geändert hat. Wenn ja, entfernen Sie den alten mit „ssh-keygen -R“ und führen Sie „fettle connect {host}“ in einem Terminal aus.</translation>
    </message>
    <message>
      <source>Assistant</source>
      <translation>Assistent</translation>
    </message>
    <message>
      <source>Assistant, not trained on</source>
      <translation>Assistent, nicht trainiert</translation>
    </message>
    <message>
      <source>At 0 each token is the likeliest. Higher values give more varied answers.</source>
      <translation>Bei 0 ist jedes Token das wahrscheinlichste. Höhere Werte ergeben vielfältigere Antworten.</translation>
    </message>
    <message>
      <source>At step {step} the model finds no entity in any validation row.</source>
      <translation>In Schritt {step} findet das Modell in keiner Validierungszeile eine Entität.</translation>
    </message>
    <message>
      <source>At step {step} the model gives every validation row the same class.</source>
      <translation>In Schritt {step} gibt das Modell allen Validierungszeilen dieselbe Klasse.</translation>
    </message>
    <message>
      <source>At step {step} the model gives no validation row any label.</source>
      <translation>Bei Schritt {step} gibt das Modell keiner Validierungszeile ein Label.</translation>
    </message>
    <message>
      <source>At the first evaluation</source>
      <translation>Bei der ersten Auswertung</translation>
    </message>
    <message>
      <source>Attention</source>
      <translation>Attention</translation>
    </message>
    <message>
      <source>Audit a sample with data.max_rows, or use the thorough audit.</source>
      <translation>Prüfen Sie mit data.max_rows eine Stichprobe oder nutzen Sie die gründliche Prüfung.</translation>
    </message>
    <message>
      <source>Auto: %1</source>
      <translation>Auto: %1</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>BM25 on the same passages</source>
      <translation>BM25 auf denselben Passagen</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Back to the previous set-up</source>
      <translation>Zurück zum vorigen Setup</translation>
    </message>
    <message>
      <source>Backslash</source>
      <translation>Backslash</translation>
    </message>
    <message>
      <source>Balanced</source>
      <translation>Ausgeglichen</translation>
    </message>
    <message>
      <source>Base model too</source>
      <translation>Auch Basismodell</translation>
    </message>
    <message>
      <source>Batch size</source>
      <translation>Batchgröße</translation>
    </message>
    <message>
      <source>Before training</source>
      <translation>Vor dem Training</translation>
    </message>
    <message>
      <source>Before tuning</source>
      <translation>Vor dem Tuning</translation>
    </message>
    <message>
      <source>Before: %1</source>
      <translation>Vorher: %1</translation>
    </message>
    <message>
      <source>Best by</source>
      <translation>Bestes nach</translation>
    </message>
    <message>
      <source>Better and worse answers</source>
      <translation>Bessere und schlechtere Antworten</translation>
    </message>
    <message>
      <source>Better and worse replies → replies like the better</source>
      <translation>Gute und schlechte Antworten → mehr wie die guten</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>Durchsuchen…</translation>
    </message>
    <message>
      <source>Buffers</source>
      <translation>Puffer</translation>
    </message>
    <message>
      <source>Build the same commit on the host with "./run build", and name that program with "fettle hosts add {host} --program PATH".</source>
      <translation>Bauen Sie denselben Commit auf dem Host mit „./run build“ und geben Sie das Programm mit „fettle hosts add {host} --program PATH“ an.</translation>
    </message>
    <message>
      <source>By step {step} the training loss has climbed from {from} to {to}.</source>
      <translation>Bis Schritt {step} ist der Trainingsverlust von {from} auf {to} gestiegen.</translation>
    </message>
    <message>
      <source>CSV, Excel, JSON, Parquet or CoNLL; or a DeepSpeed or Accelerate config to import.</source>
      <translation>CSV, Excel, JSON, Parquet oder CoNLL; oder eine DeepSpeed- oder Accelerate-Konfiguration zum Importieren.</translation>
    </message>
    <message>
      <source>CUDA graphs</source>
      <translation>CUDA-Graphen</translation>
    </message>
    <message>
      <source>CUDA graphs are not used, because an embedding model's loss needs all of a step's passes at once.</source>
      <translation>CUDA-Graphen werden nicht genutzt, weil der Verlust eines Embedding-Modells alle Durchläufe eines Schritts zugleich braucht.</translation>
    </message>
    <message>
      <source>CUDA graphs cannot be used with the sharding {sharding}, so the run goes without them.</source>
      <translation>CUDA-Graphen sind mit dem Sharding {sharding} nicht nutzbar, daher verzichtet der Lauf auf sie.</translation>
    </message>
    <message>
      <source>CUDA graphs cannot follow masks that change with each step, so the run goes without them.</source>
      <translation>CUDA-Graphen können Masken nicht folgen, die sich mit jedem Schritt ändern, daher verzichtet der Lauf auf sie.</translation>
    </message>
    <message>
      <source>CUDA graphs failed on {device}, so kernels are launched one by one, which is slower: {detail}</source>
      <translation>CUDA-Graphen schlugen auf {device} fehl, daher werden Kernel einzeln gestartet, was langsamer ist: {detail}</translation>
    </message>
    <message>
      <source>CUDA graphs serve only encoders, so the run goes without them.</source>
      <translation>CUDA-Graphen gibt es nur für Encoder, daher verzichtet der Lauf auf sie.</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>Kalibrierung</translation>
    </message>
    <message>
      <source>Calibration error: %1</source>
      <translation>Kalibrierungsfehler: %1</translation>
    </message>
    <message>
      <source>Calibration error: %1 as trained, and %2 with a temperature of %3</source>
      <translation>Kalibrierungsfehler: %1 wie trainiert, %2 mit einer Temperatur von %3</translation>
    </message>
    <message>
      <source>Call the roles system, user, assistant and tool. Or turn on data.skip_ragged to leave those rows out.</source>
      <translation>Nennen Sie die Rollen system, user, assistant und tool. Oder schalten Sie data.skip_ragged ein, um diese Zeilen auszulassen.</translation>
    </message>
    <message>
      <source>Call the server as localhost, from a program or from its own page. Behind a proxy, give it a token.</source>
      <translation>Rufen Sie den Server als localhost auf, aus einem Programm oder von seiner eigenen Seite. Hinter einem Proxy geben Sie ihm ein Token.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Cancel them and close</source>
      <translation>Abbrechen und schließen</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>Abgebrochen</translation>
    </message>
    <message>
      <source>Cancelled. Any rows that were done are in %1</source>
      <translation>Abgebrochen. Bereits fertige Zeilen stehen in %1</translation>
    </message>
    <message>
      <source>Cells as they stand</source>
      <translation>Zellen unverändert</translation>
    </message>
    <message>
      <source>Chance</source>
      <translation>Zufall</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Ändern</translation>
    </message>
    <message>
      <source>Change it, or leave it out.</source>
      <translation>Ändern Sie die Angabe oder lassen Sie sie weg.</translation>
    </message>
    <message>
      <source>Change the request, and send it again.</source>
      <translation>Ändern Sie die Anfrage und senden Sie sie erneut.</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <source>Chat in many languages</source>
      <translation>Chat in vielen Sprachen</translation>
    </message>
    <message>
      <source>Chat template</source>
      <translation>Chat-Vorlage</translation>
    </message>
    <message>
      <source>Chat, even on a CPU</source>
      <translation>Chat, auch auf CPUs</translation>
    </message>
    <message>
      <source>Chat; needs a GPU</source>
      <translation>Chat; braucht eine GPU</translation>
    </message>
    <message>
      <source>Chat; needs a Hub token</source>
      <translation>Chat; braucht Hub-Token</translation>
    </message>
    <message>
      <source>Check data.label, or add rows of another class.</source>
      <translation>Prüfen Sie data.label oder ergänzen Sie Zeilen einer anderen Klasse.</translation>
    </message>
    <message>
      <source>Check data.label, or mark some entities in the inspector.</source>
      <translation>Prüfen Sie data.label oder markieren Sie im Inspektor einige Entitäten.</translation>
    </message>
    <message>
      <source>Check data.label: this looks like a column of texts or ids.</source>
      <translation>Prüfen Sie data.label: Das sieht nach einer Spalte mit Texten oder IDs aus.</translation>
    </message>
    <message>
      <source>Check data.label: this looks like a column of words or ids.</source>
      <translation>Prüfen Sie data.label: Das sieht nach einer Spalte mit Wörtern oder IDs aus.</translation>
    </message>
    <message>
      <source>Check data.text and data.label.</source>
      <translation>Prüfen Sie data.text und data.label.</translation>
    </message>
    <message>
      <source>Check data.text and data.offsets, or mark those entities again in the inspector.</source>
      <translation>Prüfen Sie data.text und data.offsets oder markieren Sie diese Entitäten im Inspektor neu.</translation>
    </message>
    <message>
      <source>Check data.text, or choose a model for the language of the texts.</source>
      <translation>Prüfen Sie data.text oder wählen Sie ein Modell für die Sprache der Texte.</translation>
    </message>
    <message>
      <source>Check data.text, or remove those rows.</source>
      <translation>Prüfen Sie data.text oder entfernen Sie diese Zeilen.</translation>
    </message>
    <message>
      <source>Check that all machines run the same Fettle. If they do, please report it with {log}.</source>
      <translation>Prüfen Sie, ob alle Rechner dasselbe Fettle nutzen. Wenn ja, melden Sie es bitte mit {log}.</translation>
    </message>
    <message>
      <source>Check that data.label is the right column, add rows, or set data.validation to 0.</source>
      <translation>Prüfen Sie, ob data.label die richtige Spalte ist, ergänzen Sie Zeilen oder setzen Sie data.validation auf 0.</translation>
    </message>
    <message>
      <source>Check that data.label names the two right columns.</source>
      <translation>Prüfen Sie, ob data.label die beiden richtigen Spalten nennt.</translation>
    </message>
    <message>
      <source>Check that its login scripts leave nothing running that prints, and that you trust the host.</source>
      <translation>Prüfen Sie, ob seine Login-Skripte nichts weiterlaufen lassen, das Ausgaben schreibt, und ob Sie dem Host vertrauen.</translation>
    </message>
    <message>
      <source>Check that nvidia-smi works. After a driver update or a suspend, restart the machine; in a container, pass the GPUs in.</source>
      <translation>Prüfen Sie, ob nvidia-smi funktioniert. Starten Sie den Rechner nach Treiberupdate oder Standby neu; reichen Sie in einem Container die GPUs durch.</translation>
    </message>
    <message>
      <source>Check that the disk has room. Then run "fettle resume" on that folder.</source>
      <translation>Prüfen Sie, ob der Datenträger Platz hat. Führen Sie dann „fettle resume“ für diesen Ordner aus.</translation>
    </message>
    <message>
      <source>Check that the host has memory to spare. A cluster's login node may end any large process.</source>
      <translation>Prüfen Sie, ob der Host genug freien Speicher hat. Der Login-Knoten eines Clusters kann jeden großen Prozess beenden.</translation>
    </message>
    <message>
      <source>Check that the path exists, that you may change it, and that the disk has room.</source>
      <translation>Prüfen Sie, ob der Pfad existiert, ob Sie ihn ändern dürfen und ob der Datenträger Platz hat.</translation>
    </message>
    <message>
      <source>Check that the token in HF_TOKEN, or from "hf auth login", is valid and may read it.</source>
      <translation>Prüfen Sie, ob das Token in HF_TOKEN oder von „hf auth login“ gültig ist und Lesezugriff darauf hat.</translation>
    </message>
    <message>
      <source>Check that the token is valid, that it may write to that owner's repositories, and that the account has room.</source>
      <translation>Prüfen Sie, ob das Token gültig ist, ob es in die Repositorys dieses Besitzers schreiben darf und ob das Konto Platz hat.</translation>
    </message>
    <message>
      <source>Check that the weights belong to this config.json.</source>
      <translation>Prüfen Sie, ob die Gewichte zu dieser config.json gehören.</translation>
    </message>
    <message>
      <source>Check that the weights belong to this config.json. Only a new head ever starts from random numbers.</source>
      <translation>Prüfen Sie, ob die Gewichte zu dieser config.json gehören. Nur ein neuer Kopf beginnt mit Zufallszahlen.</translation>
    </message>
    <message>
      <source>Check that this is a table, and set data.separator.</source>
      <translation>Prüfen Sie, ob es eine Tabelle ist, und setzen Sie data.separator.</translation>
    </message>
    <message>
      <source>Check that this is the right column, or choose a finer one.</source>
      <translation>Prüfen Sie, ob das die richtige Spalte ist, oder wählen Sie eine feiner unterteilte.</translation>
    </message>
    <message>
      <source>Check that this is the right file, or split it.</source>
      <translation>Prüfen Sie, ob es die richtige Datei ist, oder teilen Sie sie auf.</translation>
    </message>
    <message>
      <source>Check that this is the right file.</source>
      <translation>Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
      <source>Check that this is the tokenizer that the model was trained with.</source>
      <translation>Prüfen Sie, ob das Modell mit diesem Tokenizer trainiert wurde.</translation>
    </message>
    <message>
      <source>Check the card's cooling and power cables.</source>
      <translation>Prüfen Sie Kühlung und Stromkabel der Karte.</translation>
    </message>
    <message>
      <source>Check the columns, or that the judgements name the ids of this corpus.</source>
      <translation>Prüfen Sie die Spalten und ob die Relevanzurteile die IDs dieses Korpus nennen.</translation>
    </message>
    <message>
      <source>Check the disk. "fettle resume" goes on from the last checkpoint that is whole.</source>
      <translation>Prüfen Sie den Datenträger. „fettle resume“ macht beim letzten intakten Checkpoint weiter.</translation>
    </message>
    <message>
      <source>Check the imported values.</source>
      <translation>Prüfen Sie die importierten Werte.</translation>
    </message>
    <message>
      <source>Check the name, the network and any VPN. "ssh {host}" must work in a terminal.</source>
      <translation>Prüfen Sie den Namen, das Netzwerk und gegebenenfalls das VPN. „ssh {host}“ muss in einem Terminal funktionieren.</translation>
    </message>
    <message>
      <source>Check the network, HTTPS_PROXY and HF_ENDPOINT, then try again. Large files that have arrived whole are not sent twice.</source>
      <translation>Prüfen Sie das Netzwerk, HTTPS_PROXY und HF_ENDPOINT und versuchen Sie es erneut. Große Dateien, die vollständig angekommen sind, werden nicht noch einmal gesendet.</translation>
    </message>
    <message>
      <source>Check the network, HTTPS_PROXY and HF_ENDPOINT, then try again: a download goes on where it stopped.</source>
      <translation>Prüfen Sie Netzwerk, HTTPS_PROXY und HF_ENDPOINT und versuchen Sie es erneut: Ein Download geht weiter, wo er abbrach.</translation>
    </message>
    <message>
      <source>Check the path. In a config, a relative path starts from the config's folder.</source>
      <translation>Prüfen Sie den Pfad. In einer Konfiguration gilt ein relativer Pfad ab deren Ordner.</translation>
    </message>
    <message>
      <source>Check the spelling, or leave it out.</source>
      <translation>Prüfen Sie die Schreibweise oder lassen Sie die Angabe weg.</translation>
    </message>
    <message>
      <source>Check the spelling; the nearest recommended model is {nearest}. For a private model, set HF_TOKEN.</source>
      <translation>Prüfen Sie die Schreibweise; das ähnlichste empfohlene Modell ist {nearest}. Für ein privates Modell setzen Sie HF_TOKEN.</translation>
    </message>
    <message>
      <source>Checked by running the written weights in Fettle, and not in %1.</source>
      <translation>Geprüft durch Ausführen der geschriebenen Gewichte in Fettle, nicht in %1.</translation>
    </message>
    <message>
      <source>Checked in %1.</source>
      <translation>Geprüft in %1.</translation>
    </message>
    <message>
      <source>Checkpoint every</source>
      <translation>Checkpoint alle</translation>
    </message>
    <message>
      <source>Checkpoint minutes</source>
      <translation>Checkpoint-Minuten</translation>
    </message>
    <message>
      <source>Checkpoints kept</source>
      <translation>Checkpoints behalten</translation>
    </message>
    <message>
      <source>Choose a file of labelled texts, and press Start.</source>
      <translation>Wählen Sie eine Datei mit gelabelten Texten und drücken Sie „Starten“.</translation>
    </message>
    <message>
      <source>Choose a file that you are allowed to read.</source>
      <translation>Wählen Sie eine Datei, die Sie lesen dürfen.</translation>
    </message>
    <message>
      <source>Choose a file to begin.</source>
      <translation>Wählen Sie zuerst eine Datei.</translation>
    </message>
    <message>
      <source>Choose a file…</source>
      <translation>Datei wählen…</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>Ordner wählen…</translation>
    </message>
    <message>
      <source>Choose a model of one of these families: {supported}.</source>
      <translation>Wählen Sie ein Modell aus einer dieser Familien: {supported}.</translation>
    </message>
    <message>
      <source>Choose a model that was made for them, or give a template as model.chat_template. For system turns, set data.system_turns to merge.</source>
      <translation>Wählen Sie ein Modell, das dafür gemacht ist, oder geben Sie eine Vorlage als model.chat_template an. Für Systembeiträge setzen Sie data.system_turns auf merge.</translation>
    </message>
    <message>
      <source>Choose a model whose modules are Transformer, Pooling and, optionally, Normalize.</source>
      <translation>Wählen Sie ein Modell mit den Modulen Transformer, Pooling und wahlweise Normalize.</translation>
    </message>
    <message>
      <source>Choose a model whose tokenizer is wholly described by a tokenizer.json.</source>
      <translation>Wählen Sie ein Modell, dessen Tokenizer vollständig in einer tokenizer.json beschrieben ist.</translation>
    </message>
    <message>
      <source>Choose a model.</source>
      <translation>Wählen Sie ein Modell.</translation>
    </message>
    <message>
      <source>Choose a new folder, or go on with that one through "fettle resume".</source>
      <translation>Wählen Sie einen neuen Ordner oder machen Sie in diesem mit „fettle resume“ weiter.</translation>
    </message>
    <message>
      <source>Choose a new folder.</source>
      <translation>Wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
      <source>Choose a new folder. To go on with a run that is in it, use "fettle resume".</source>
      <translation>Wählen Sie einen neuen Ordner. Einen Lauf darin setzen Sie mit „fettle resume“ fort.</translation>
    </message>
    <message>
      <source>Choose a new or empty folder.</source>
      <translation>Wählen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
      <source>Choose a place that you are allowed to write to.</source>
      <translation>Wählen Sie einen Ort, an dem Sie schreiben dürfen.</translation>
    </message>
    <message>
      <source>Choose a table of texts and labels, to read, check and mend them here.</source>
      <translation>Wählen Sie eine Tabelle mit Texten und Labels, um sie hier zu lesen, zu prüfen und zu korrigieren.</translation>
    </message>
    <message>
      <source>Choose another machine on the Devices page, or run "./run build".</source>
      <translation>Wählen Sie auf der Seite „Geräte“ einen anderen Rechner oder führen Sie „./run build“ aus.</translation>
    </message>
    <message>
      <source>Choose another model of this family.</source>
      <translation>Wählen Sie ein anderes Modell dieser Familie.</translation>
    </message>
    <message>
      <source>Choose another model, or name the mask_token in its tokenizer_config.json.</source>
      <translation>Wählen Sie ein anderes Modell oder nennen Sie das mask_token in seiner tokenizer_config.json.</translation>
    </message>
    <message>
      <source>Choose another model, or one without prompts.</source>
      <translation>Wählen Sie ein anderes Modell oder eines ohne Prompts.</translation>
    </message>
    <message>
      <source>Choose another model.</source>
      <translation>Wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
      <source>Choose another name, or make it private on the Hub. To publish the model, add --public.</source>
      <translation>Wählen Sie einen anderen Namen oder machen Sie es im Hub privat. Um das Modell zu veröffentlichen, fügen Sie --public hinzu.</translation>
    </message>
    <message>
      <source>Choose another port, or port 0 for any free one. The address must be one of this machine's.</source>
      <translation>Wählen Sie einen anderen Port oder Port 0 für einen beliebigen freien. Die Adresse muss zu diesem Rechner gehören.</translation>
    </message>
    <message>
      <source>Choose automatically</source>
      <translation>Automatisch wählen</translation>
    </message>
    <message>
      <source>Choose different columns for texts and labels.</source>
      <translation>Wählen Sie verschiedene Spalten für Texte und Labels.</translation>
    </message>
    <message>
      <source>Choose from what "fettle devices" lists. If a card is missing there, check the driver and CUDA_VISIBLE_DEVICES.</source>
      <translation>Wählen Sie aus der Liste von „fettle devices“. Fehlt dort eine Karte, prüfen Sie den Treiber und CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
      <source>Choose the .tar.gz that "./run package" makes of the same commit, on the same Linux release.</source>
      <translation>Wählen Sie die .tar.gz-Datei, die „./run package“ aus demselben Commit auf derselben Linux-Version erzeugt.</translation>
    </message>
    <message>
      <source>Choose the data for the next stage, such as preference pairs after dialogues, or labelled texts after plain text.</source>
      <translation>Wählen Sie die Daten für die nächste Stufe, etwa Präferenzpaare nach Dialogen oder gelabelte Texte nach reinem Text.</translation>
    </message>
    <message>
      <source>Choose the model that it was made from, in fp32, fp16 or bf16. To hold that one in 4 bits, set model.quantization to nf4.</source>
      <translation>Wählen Sie das Modell, aus dem es erzeugt wurde, in fp32, fp16 oder bf16. Um jenes in 4 Bit zu halten, setzen Sie model.quantization auf nf4.</translation>
    </message>
    <message>
      <source>Choosing the next text…</source>
      <translation>Nächster Text wird gewählt…</translation>
    </message>
    <message>
      <source>Chosen</source>
      <translation>Gewählt</translation>
    </message>
    <message>
      <source>Chosen on the map: %1</source>
      <translation>Auf der Karte gewählt: %1</translation>
    </message>
    <message>
      <source>Chosen rows</source>
      <translation>Gewählte Zeilen</translation>
    </message>
    <message>
      <source>Class weights</source>
      <translation>Klassengewichte</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Klassen</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Leeren</translation>
    </message>
    <message>
      <source>Clear ended jobs</source>
      <translation>Beendete Jobs entfernen</translation>
    </message>
    <message>
      <source>Clear the selection</source>
      <translation>Auswahl aufheben</translation>
    </message>
    <message>
      <source>Clear this list</source>
      <translation>Liste leeren</translation>
    </message>
    <message>
      <source>Clock</source>
      <translation>Takt</translation>
    </message>
    <message>
      <source>Clone</source>
      <translation>Klonen</translation>
    </message>
    <message>
      <source>Clone the run</source>
      <translation>Lauf klonen</translation>
    </message>
    <message>
      <source>Clone the run, and train for longer or change the learning rate.</source>
      <translation>Klonen Sie den Lauf und trainieren Sie länger oder ändern Sie die Lernrate.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Close when done</source>
      <translation>Danach schließen</translation>
    </message>
    <message>
      <source>Close while jobs are running?</source>
      <translation>Schließen, obwohl Jobs laufen?</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <source>Code points</source>
      <translation>Codepunkte</translation>
    </message>
    <message>
      <source>Code points, CRLF</source>
      <translation>Codepunkte, CRLF</translation>
    </message>
    <message>
      <source>Code points, LF</source>
      <translation>Codepunkte, LF</translation>
    </message>
    <message>
      <source>Colour by</source>
      <translation>Färben nach</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>Farben</translation>
    </message>
    <message>
      <source>Column "{column}" holds "{value}" on line {line}, where a number is needed.</source>
      <translation>Die Spalte „{column}“ enthält in Zeile {line} „{value}“, wo eine Zahl nötig ist.</translation>
    </message>
    <message>
      <source>Column "{column}" holds "{value}" on line {line}, which is not a list like the others.</source>
      <translation>Die Spalte „{column}“ enthält in Zeile {line} „{value}“, also keine Liste wie die anderen.</translation>
    </message>
    <message>
      <source>Column "{column}" holds answers to be written, but the settings take this file for one with labels.</source>
      <translation>Die Spalte „{column}“ enthält zu schreibende Antworten, doch laut den Einstellungen ist dies eine Datei mit Labels.</translation>
    </message>
    <message>
      <source>Column "{column}" holds entities, or a tag for each word, and not a label for each text.</source>
      <translation>Die Spalte „{column}“ enthält Entitäten oder ein Tag je Wort und kein Label je Text.</translation>
    </message>
    <message>
      <source>Column "{column}" holds entities. They are not used, since the texts also have labels.</source>
      <translation>Die Spalte „{column}“ enthält Entitäten. Sie werden nicht verwendet, da die Texte auch Labels haben.</translation>
    </message>
    <message>
      <source>Column "{column}" holds lists of texts, where a pair needs one answer.</source>
      <translation>Spalte „{column}“ enthält Listen von Texten, doch ein Paar braucht eine einzelne Antwort.</translation>
    </message>
    <message>
      <source>Column "{column}" holds lists of texts. Each list is read as one answer, with its brackets and quotes.</source>
      <translation>Spalte „{column}“ enthält Listen von Texten. Jede Liste wird als eine Antwort gelesen, samt Klammern und Anführungszeichen.</translation>
    </message>
    <message>
      <source>Column "{column}" holds {value} on line {line}. Multi-label targets must lie between 0 and 1.</source>
      <translation>Die Spalte „{column}“ enthält in Zeile {line} {value}. Multi-Label-Zielwerte müssen zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
      <source>Column "{column}" is chosen twice.</source>
      <translation>Die Spalte „{column}“ ist doppelt gewählt.</translation>
    </message>
    <message>
      <source>Column "{column}" is empty, so there are no texts.</source>
      <translation>Die Spalte „{column}“ ist leer, es gibt also keine Texte.</translation>
    </message>
    <message>
      <source>Column "{column}" is taken for labels, so the model becomes a classifier and learns to write nothing.</source>
      <translation>Die Spalte „{column}“ gilt als Label-Spalte, daher wird das Modell ein Klassifikator und lernt nicht zu schreiben.</translation>
    </message>
    <message>
      <source>Column "{column}" shows that this file is for {task}. Fettle does not train that.</source>
      <translation>Die Spalte „{column}“ zeigt, dass diese Datei für {task} gedacht ist. Das trainiert Fettle nicht.</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>Komma</translation>
    </message>
    <message>
      <source>Command line</source>
      <translation>Befehlszeile</translation>
    </message>
    <message>
      <source>Commonest label</source>
      <translation>Häufigstes Label</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Vergleichen</translation>
    </message>
    <message>
      <source>Compare it with the example in the config reference.</source>
      <translation>Vergleichen Sie mit dem Beispiel in der Konfigurationsreferenz.</translation>
    </message>
    <message>
      <source>Compare those rows in the inspector. A phrase can rightly be both.</source>
      <translation>Vergleichen Sie diese Zeilen im Inspektor. Ein Ausdruck kann zu Recht beides sein.</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>Wird verglichen…</translation>
    </message>
    <message>
      <source>Completed</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Konfidenz</translation>
    </message>
    <message>
      <source>Confidence %1 %</source>
      <translation>Konfidenz %1 %</translation>
    </message>
    <message>
      <source>Confident guesses</source>
      <translation>Sichere Vorhersagen</translation>
    </message>
    <message>
      <source>Config</source>
      <translation>Konfiguration</translation>
    </message>
    <message>
      <source>Confusions</source>
      <translation>Konfusion</translation>
    </message>
    <message>
      <source>Connected. Checks, audits and runs happen on %1, so your data is sent there.</source>
      <translation>Verbunden. Checks, Prüfungen und Läufe finden auf %1 statt, Ihre Daten werden also dorthin gesendet.</translation>
    </message>
    <message>
      <source>Connecting to %1…</source>
      <translation>Verbinden mit %1…</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Verbinden…</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>Konstant</translation>
    </message>
    <message>
      <source>Container image</source>
      <translation>Container-Image</translation>
    </message>
    <message>
      <source>Continue from this model</source>
      <translation>Mit diesem Modell fortfahren</translation>
    </message>
    <message>
      <source>Continue or kill that "fettle" process. "fettle resume" goes on from the last checkpoint.</source>
      <translation>Setzen Sie diesen „fettle“-Prozess fort oder beenden Sie ihn. „fettle resume“ macht beim letzten Checkpoint weiter.</translation>
    </message>
    <message>
      <source>Convert</source>
      <translation>Konvertieren</translation>
    </message>
    <message>
      <source>Convert a chat or language model with --to gguf. "fettle serve" runs any model.</source>
      <translation>Konvertieren Sie ein Chat- oder Sprachmodell mit --to gguf. „fettle serve“ führt jedes Modell aus.</translation>
    </message>
    <message>
      <source>Convert an encoder to ONNX. "fettle serve" runs a model of any task as it is.</source>
      <translation>Konvertieren Sie einen Encoder nach ONNX. „fettle serve“ führt Modelle jeder Aufgabe unverändert aus.</translation>
    </message>
    <message>
      <source>Convert to %1</source>
      <translation>Nach %1 konvertieren</translation>
    </message>
    <message>
      <source>Convert {run} to {format}</source>
      <translation>{run} nach {format} konvertieren</translation>
    </message>
    <message>
      <source>Convert…</source>
      <translation>Konvertieren…</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Copy the folder's path</source>
      <translation>Ordnerpfad kopieren</translation>
    </message>
    <message>
      <source>Copy this cell</source>
      <translation>Diese Zelle kopieren</translation>
    </message>
    <message>
      <source>Correct it, or remove it.</source>
      <translation>Korrigieren oder entfernen Sie sie.</translation>
    </message>
    <message>
      <source>Correct the file, or mark their entities in the inspector.</source>
      <translation>Korrigieren Sie die Datei oder markieren Sie die Entitäten dieser Zeilen im Inspektor.</translation>
    </message>
    <message>
      <source>Correct the variable, or unset it.</source>
      <translation>Korrigieren oder entfernen Sie die Variable.</translation>
    </message>
    <message>
      <source>Correct {count|this entity|these # entities}, or add training rows with that type.</source>
      <translation>Korrigieren Sie {count|diese Entität|diese # Entitäten} oder ergänzen Sie Trainingszeilen mit diesem Typ.</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or add to that file: its first name stands for 0.</source>
      <translation>Korrigieren Sie {count|diese Zeile|diese # Zeilen} oder ergänzen Sie jene Datei: Ihr erster Name steht für 0.</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or add training rows with their labels.</source>
      <translation>Korrigieren Sie {count|diese Zeile|diese # Zeilen} oder ergänzen Sie Trainingszeilen mit diesen Labels.</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or leave {count|it|them} out.</source>
      <translation>Korrigieren Sie {count|diese Zeile|diese # Zeilen} oder lassen Sie sie aus.</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or set data.task if the labels are names.</source>
      <translation>Korrigieren Sie {count|diese Zeile|diese # Zeilen} oder setzen Sie data.task, falls die Labels Namen sind.</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or set data.task to multi_label.</source>
      <translation>Korrigieren Sie {count|diese Zeile|diese # Zeilen} oder setzen Sie data.task auf multi_label.</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}.</source>
      <translation>Korrigieren Sie {count|diese Zeile|diese # Zeilen}.</translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation>Kosinus</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Anzahl</translation>
    </message>
    <message>
      <source>Cross-validate</source>
      <translation>Kreuzvalidieren</translation>
    </message>
    <message>
      <source>Cross-validate again, into a new folder.</source>
      <translation>Wiederholen Sie die Kreuzvalidierung in einem neuen Ordner.</translation>
    </message>
    <message>
      <source>Cross-validate, which scores every labelled row once (fettle cross-validate), or score a larger file.</source>
      <translation>Nutzen Sie die Kreuzvalidierung, die jede gelabelte Zeile einmal bewertet (fettle cross-validate), oder bewerten Sie eine größere Datei.</translation>
    </message>
    <message>
      <source>Cross-validation cuts the training file into folds, and leaves {path} out.</source>
      <translation>Die Kreuzvalidierung teilt die Trainingsdatei in Folds und lässt {path} aus.</translation>
    </message>
    <message>
      <source>Cross-validation on %1</source>
      <translation>Kreuzvalidierung auf %1</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>Ausschneiden</translation>
    </message>
    <message>
      <source>Cut off after %1 tokens</source>
      <translation>Nach %1 Tokens abgeschnitten</translation>
    </message>
    <message>
      <source>Cut short</source>
      <translation>Gekürzt</translation>
    </message>
    <message>
      <source>Cut texts</source>
      <translation>Gekürzte Texte</translation>
    </message>
    <message>
      <source>Cut them in your own code: keep a quarter of the tokens from the start, and the rest from the end.</source>
      <translation>Kürzen Sie sie in Ihrem eigenen Code: Behalten Sie ein Viertel der Tokens vom Anfang und den Rest vom Ende.</translation>
    </message>
    <message>
      <source>Cut-off</source>
      <translation>Grenzwert</translation>
    </message>
    <message>
      <source>DPO beta</source>
      <translation>DPO-Beta</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Daten</translation>
    </message>
    <message>
      <source>Date in the template</source>
      <translation>Datum in der Vorlage</translation>
    </message>
    <message>
      <source>Date order</source>
      <translation>Datumsfolge</translation>
    </message>
    <message>
      <source>Dates such as "{cell}" in the column {column} can be read in more than one way, and that changes which rows are the latest.</source>
      <translation>Datumsangaben wie „{cell}“ in der Spalte {column} lassen sich verschieden lesen, und davon hängt ab, welche Zeilen die neuesten sind.</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>Tag zuerst</translation>
    </message>
    <message>
      <source>Decide on one label for each of those texts.</source>
      <translation>Legen Sie für jeden dieser Texte ein Label fest.</translation>
    </message>
    <message>
      <source>Decides the order of the rows, a new head's weights, dropout, and by default the split.</source>
      <translation>Bestimmt die Reihenfolge der Zeilen, die Gewichte eines neuen Kopfs, das Dropout und standardmäßig die Aufteilung.</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>Dezimalzeichen</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>Standard</translation>
    </message>
    <message>
      <source>Default: %1</source>
      <translation>Standard: %1</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Delete the columns that are not needed and any stray cells far to the right, or save it as CSV.</source>
      <translation>Löschen Sie unnötige Spalten und verstreute Zellen weit rechts, oder speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
      <source>Delete the set-up “%1”?</source>
      <translation>Das Setup „%1“ löschen?</translation>
    </message>
    <message>
      <source>Delete there too</source>
      <translation>Auch dort löschen</translation>
    </message>
    <message>
      <source>Delete {name} on {host}</source>
      <translation>{name} auf {host} löschen</translation>
    </message>
    <message>
      <source>Devices</source>
      <translation>Geräte</translation>
    </message>
    <message>
      <source>Dialogue</source>
      <translation>Dialog</translation>
    </message>
    <message>
      <source>Dialogues</source>
      <translation>Dialoge</translation>
    </message>
    <message>
      <source>Dialogues or instructions</source>
      <translation>Dialoge oder Anweisungen</translation>
    </message>
    <message>
      <source>Did you mean "{nearest}"?</source>
      <translation>Meinten Sie „{nearest}“?</translation>
    </message>
    <message>
      <source>Difference, 95 % interval</source>
      <translation>Differenz, 95-%-Intervall</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Divide them by a round number, or take their logarithm, so that they lie a few units apart.</source>
      <translation>Teilen Sie sie durch eine runde Zahl oder logarithmieren Sie sie, sodass sie wenige Einheiten auseinanderliegen.</translation>
    </message>
    <message>
      <source>Do not apply it again.</source>
      <translation>Wenden Sie sie nicht noch einmal an.</translation>
    </message>
    <message>
      <source>Does not fit in memory</source>
      <translation>Passt nicht in den Speicher</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Double-click a row to open its run.</source>
      <translation>Ein Doppelklick auf eine Zeile öffnet ihren Lauf.</translation>
    </message>
    <message>
      <source>Doubled</source>
      <translation>Doppelt</translation>
    </message>
    <message>
      <source>Doubt</source>
      <translation>Zweifel</translation>
    </message>
    <message>
      <source>Doubt below 70 %</source>
      <translation>Zweifel unter 70 %</translation>
    </message>
    <message>
      <source>Doubt from 70 %</source>
      <translation>Zweifel ab 70 %</translation>
    </message>
    <message>
      <source>Doubt from 90 %</source>
      <translation>Zweifel ab 90 %</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Herunterladen</translation>
    </message>
    <message>
      <source>Download a model, audit your labels or label a file, and it is listed here.</source>
      <translation>Wenn Sie ein Modell herunterladen, Labels prüfen oder eine Datei labeln, erscheint das hier.</translation>
    </message>
    <message>
      <source>Download or copy it again.</source>
      <translation>Laden oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
      <source>Download or copy the model again.</source>
      <translation>Laden oder kopieren Sie das Modell erneut.</translation>
    </message>
    <message>
      <source>Download the model</source>
      <translation>Modell herunterladen</translation>
    </message>
    <message>
      <source>Download {model}</source>
      <translation>{model} herunterladen</translation>
    </message>
    <message>
      <source>Downloading "{name}" takes {needed} more, and the disk of {path} has {free} free.</source>
      <translation>Der Download von „{name}“ braucht noch {needed}, und auf dem Datenträger von {path} sind {free} frei.</translation>
    </message>
    <message>
      <source>Downloading %1: %2 of %3</source>
      <translation>%1 wird geladen: %2 von %3</translation>
    </message>
    <message>
      <source>Downloading %1…</source>
      <translation>%1 wird heruntergeladen…</translation>
    </message>
    <message>
      <source>Downloads, audits and predictions go on whatever page is open.</source>
      <translation>Downloads, Prüfungen und Vorhersagen laufen weiter, egal welche Seite offen ist.</translation>
    </message>
    <message>
      <source>Draws a new order of the rows for each epoch. Off keeps the file's order.</source>
      <translation>Ordnet die Zeilen für jede Epoche neu. Ausgeschaltet bleibt die Reihenfolge der Datei.</translation>
    </message>
    <message>
      <source>Draws the held-out fraction, and the sample of data.max_rows. Automatic: training.seed. The runs of a sweep share one.</source>
      <translation>Bestimmt den zurückgehaltenen Anteil und die Stichprobe von data.max_rows. Automatisch: training.seed. Die Läufe einer Versuchsreihe nutzen denselben.</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <source>Drop a file here</source>
      <translation>Datei hier ablegen</translation>
    </message>
    <message>
      <source>Drop them if they are copies, such as forwarded or automatic messages.</source>
      <translation>Verwerfen Sie sie, wenn es Kopien sind, etwa weitergeleitete oder automatische Nachrichten.</translation>
    </message>
    <message>
      <source>Drop them, unless they should count more than once.</source>
      <translation>Verwerfen Sie sie, sofern sie nicht mehrfach zählen sollen.</translation>
    </message>
    <message>
      <source>Dropout</source>
      <translation>Dropout</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Each GPU gets one worker. GPUs and CPU workers cannot be mixed.</source>
      <translation>Jede GPU erhält einen Worker. GPUs und CPU-Worker lassen sich nicht mischen.</translation>
    </message>
    <message>
      <source>Each combination becomes a run that waits for a free device, also with the window closed.</source>
      <translation>Jede Kombination wird ein Lauf, der auf ein freies Gerät wartet, auch bei geschlossenem Fenster.</translation>
    </message>
    <message>
      <source>Each fills in a model and settings for a file of your own.</source>
      <translation>Jede trägt ein Modell und Einstellungen für Ihre eigene Datei ein.</translation>
    </message>
    <message>
      <source>Each layer learns at this multiple of the rate of the one above it. The head gets the full rate.</source>
      <translation>Jede Schicht lernt mit diesem Vielfachen der Rate der Schicht darüber. Der Kopf erhält die volle Rate.</translation>
    </message>
    <message>
      <source>Each opens a small example, which you can train on a laptop.</source>
      <translation>Jede Kachel öffnet ein kleines Beispiel, das Sie auf einem Laptop trainieren können.</translation>
    </message>
    <message>
      <source>Each row holds a single turn, so the model learns to tell the roles apart and not to answer.</source>
      <translation>Jede Zeile enthält nur einen Beitrag, daher lernt das Modell, die Rollen zu unterscheiden, statt zu antworten.</translation>
    </message>
    <message>
      <source>Each run is set against the first. A bar that crosses the line could be chance.</source>
      <translation>Jeder Lauf wird mit dem ersten verglichen. Kreuzt ein Balken die Linie, kann es Zufall sein.</translation>
    </message>
    <message>
      <source>Each word is left out in turn. The stronger its mark, the more that changes the prediction.</source>
      <translation>Jedes Wort wird einmal weggelassen. Je stärker es markiert ist, desto mehr ändert das die Vorhersage.</translation>
    </message>
    <message>
      <source>Edited labels</source>
      <translation>Geänderte Labels</translation>
    </message>
    <message>
      <source>Edits before the split</source>
      <translation>Änderungen vor Aufteilung</translation>
    </message>
    <message>
      <source>Embeddings</source>
      <translation>Embeddings</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>Leer</translation>
    </message>
    <message>
      <source>Empty the queue</source>
      <translation>Warteschlange leeren</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Kodierung</translation>
    </message>
    <message>
      <source>Ended early</source>
      <translation>Früh beendet</translation>
    </message>
    <message>
      <source>Ends the run after this many evaluations in a row without a better one.</source>
      <translation>Beendet den Lauf nach so vielen Auswertungen in Folge ohne Verbesserung.</translation>
    </message>
    <message>
      <source>English</source>
      <translation>Englisch</translation>
    </message>
    <message>
      <source>Enlarge /dev/shm (with Docker, --shm-size=1g), or set NCCL_SHM_DISABLE=1.</source>
      <translation>Vergrößern Sie /dev/shm (bei Docker --shm-size=1g) oder setzen Sie NCCL_SHM_DISABLE=1.</translation>
    </message>
    <message>
      <source>Entities</source>
      <translation>Entitäten</translation>
    </message>
    <message>
      <source>Entities are found by an encoder, which sees the words on both sides, and {family} is a decoder.</source>
      <translation>Entitäten findet ein Encoder, der die Wörter auf beiden Seiten sieht, doch {family} ist ein Decoder.</translation>
    </message>
    <message>
      <source>Entities to train on + entities to validate with</source>
      <translation>Trainingsentitäten + Validierungsentitäten</translation>
    </message>
    <message>
      <source>Entities: %1</source>
      <translation>Entitäten: %1</translation>
    </message>
    <message>
      <source>Entity</source>
      <translation>Entität</translation>
    </message>
    <message>
      <source>Entity type</source>
      <translation>Entitätstyp</translation>
    </message>
    <message>
      <source>Epochs</source>
      <translation>Epochen</translation>
    </message>
    <message>
      <source>Equal</source>
      <translation>Gleich</translation>
    </message>
    <message>
      <source>Estimated accuracy</source>
      <translation>Geschätzte Genauigkeit</translation>
    </message>
    <message>
      <source>Estimated time</source>
      <translation>Geschätzte Zeit</translation>
    </message>
    <message>
      <source>Evaluate every</source>
      <translation>Auswerten alle</translation>
    </message>
    <message>
      <source>Evaluation</source>
      <translation>Auswertung</translation>
    </message>
    <message>
      <source>Every column stays as it is, and the model's answers are added after them.</source>
      <translation>Alle Spalten bleiben, wie sie sind, und die Antworten des Modells kommen dahinter.</translation>
    </message>
    <message>
      <source>Every device holds everything. The fastest, if it fits.</source>
      <translation>Jedes Gerät hält alles. Am schnellsten, wenn es passt.</translation>
    </message>
    <message>
      <source>Every layer is frozen, so none gets a LoRA adapter, and this task has no new head to train.</source>
      <translation>Alle Schichten sind eingefroren, also erhält keine einen LoRA-Adapter, und diese Aufgabe hat keinen neuen Kopf zum Trainieren.</translation>
    </message>
    <message>
      <source>Every text has a label. To label more, choose a file of unlabelled texts on the Data page.</source>
      <translation>Jeder Text hat ein Label. Um mehr zu labeln, wählen Sie auf der Seite „Daten“ eine Datei mit Texten ohne Label.</translation>
    </message>
    <message>
      <source>Every training pair is a right one, so a reranker has nothing to tell apart.</source>
      <translation>Jedes Trainingspaar ist ein richtiges, ein Reranker hat also nichts zu unterscheiden.</translation>
    </message>
    <message>
      <source>Every training row has the label "{label}", so there is nothing to learn.</source>
      <translation>Alle Trainingszeilen haben das Label „{label}“, es gibt also nichts zu lernen.</translation>
    </message>
    <message>
      <source>Exact match</source>
      <translation>Exakte Treffer</translation>
    </message>
    <message>
      <source>Exact match %1 (%2 – %3) on %4 rows</source>
      <translation>Exakte Treffer %1 (%2 – %3) auf %4 Zeilen</translation>
    </message>
    <message>
      <source>Examples per optimizer step, over all workers. An epoch's short last batch is kept. Automatic: 32, 16 for entities, or 8 for chat and plain text.</source>
      <translation>Beispiele je Optimiererschritt, über alle Worker. Der kurze letzte Batch einer Epoche bleibt erhalten. Automatisch: 32, bei Entitäten 16, bei Chat und reinem Text 8.</translation>
    </message>
    <message>
      <source>Expect other answers than transformers gives with those settings.</source>
      <translation>Rechnen Sie mit anderen Antworten, als transformers mit diesen Einstellungen gibt.</translation>
    </message>
    <message>
      <source>Expect slightly different results.</source>
      <translation>Die Ergebnisse können leicht abweichen.</translation>
    </message>
    <message>
      <source>FETTLE_LIBTORCH is "{name}", and this Fettle has workers only for {names}.</source>
      <translation>FETTLE_LIBTORCH ist „{name}“, doch dieses Fettle hat nur Worker für {names}.</translation>
    </message>
    <message>
      <source>FETTLE_REMOTE names another program on {host} than the one that was installed.</source>
      <translation>FETTLE_REMOTE nennt auf {host} ein anderes Programm als das installierte.</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Gescheitert</translation>
    </message>
    <message>
      <source>Fetch LibTorch</source>
      <translation>LibTorch laden</translation>
    </message>
    <message>
      <source>Fetch LibTorch there</source>
      <translation>LibTorch dort laden</translation>
    </message>
    <message>
      <source>Fetch a model from {host}</source>
      <translation>Ein Modell von {host} holen</translation>
    </message>
    <message>
      <source>Fetch it to convert it, serve it or upload it from this machine.</source>
      <translation>Holen Sie es, um es auf diesem Rechner zu konvertieren, bereitzustellen oder hochzuladen.</translation>
    </message>
    <message>
      <source>Fetch it, which takes {download} GB, or choose another machine on the Devices page.</source>
      <translation>Laden Sie es ({download} GB) oder wählen Sie auf der Seite „Geräte“ einen anderen Rechner.</translation>
    </message>
    <message>
      <source>Fetch the model</source>
      <translation>Modell holen</translation>
    </message>
    <message>
      <source>Fetch the model (%1)</source>
      <translation>Modell holen (%1)</translation>
    </message>
    <message>
      <source>Fetch the model on the run's page.</source>
      <translation>Holen Sie das Modell auf der Seite des Laufs.</translation>
    </message>
    <message>
      <source>Fettle cannot suggest labels for this data</source>
      <translation>Fettle kann für diese Daten keine Labels vorschlagen</translation>
    </message>
    <message>
      <source>Fettle checks that the converted model answers as this one does.</source>
      <translation>Fettle prüft, ob das konvertierte Modell so antwortet wie dieses.</translation>
    </message>
    <message>
      <source>Fettle could not be installed on {host}: {reason}</source>
      <translation>Fettle konnte auf {host} nicht installiert werden: {reason}</translation>
    </message>
    <message>
      <source>Fettle does not start on {host}: {reason}</source>
      <translation>Fettle startet auf {host} nicht: {reason}</translation>
    </message>
    <message>
      <source>Fettle is installed on {host}, but LibTorch could not be fetched there. See {log} on the host.</source>
      <translation>Fettle ist auf {host} installiert, aber LibTorch konnte dort nicht geladen werden. Siehe {log} auf dem Host.</translation>
    </message>
    <message>
      <source>Fettle trains on text alone. Remove those parts, or turn on data.skip_ragged to leave those rows out.</source>
      <translation>Fettle trainiert nur mit Text. Entfernen Sie diese Teile oder schalten Sie data.skip_ragged ein, um diese Zeilen auszulassen.</translation>
    </message>
    <message>
      <source>Fettle tunes its own communication, loss scaling and logging, and always saves the whole model.</source>
      <translation>Fettle regelt Kommunikation, Verlustskalierung und Protokollierung selbst und speichert stets das ganze Modell.</translation>
    </message>
    <message>
      <source>Fettle was not found on {host}.</source>
      <translation>Fettle wurde auf {host} nicht gefunden.</translation>
    </message>
    <message>
      <source>Fettle writes GGUF only for models that write text, and this {family} model is for the task {task}.</source>
      <translation>Fettle schreibt GGUF nur für Modelle, die Text erzeugen, und dieses {family}-Modell ist für die Aufgabe {task}.</translation>
    </message>
    <message>
      <source>Fettle's programs must stay in one folder. Build or install them again.</source>
      <translation>Fettles Programme müssen in einem Ordner bleiben. Bauen oder installieren Sie sie neu.</translation>
    </message>
    <message>
      <source>Few rows per label</source>
      <translation>Wenige Zeilen je Label</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Datei</translation>
    </message>
    <message>
      <source>File with labels or answers</source>
      <translation>Datei mit Labels oder Antworten</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>Fill in the group of rows that belong together.</source>
      <translation>Tragen Sie bei zusammengehörigen Zeilen die Gruppe ein.</translation>
    </message>
    <message>
      <source>Fill in those passages, or remove them.</source>
      <translation>Füllen Sie diese Passagen aus oder entfernen Sie sie.</translation>
    </message>
    <message>
      <source>Filter by name, model, data or any value</source>
      <translation>Nach Name, Modell, Daten oder Wert filtern</translation>
    </message>
    <message>
      <source>Filter the runs</source>
      <translation>Läufe filtern</translation>
    </message>
    <message>
      <source>Find an action or option…</source>
      <translation>Aktion oder Option suchen…</translation>
    </message>
    <message>
      <source>Find names, places and other entities</source>
      <translation>Namen, Orte und andere Entitäten finden</translation>
    </message>
    <message>
      <source>Find on this page</source>
      <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
      <source>Find similar</source>
      <translation>Ähnliche finden</translation>
    </message>
    <message>
      <source>Find the best settings</source>
      <translation>Beste Einstellungen finden</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>Fine-tunes transformer models on your own text.</source>
      <translation>Feintuning von Transformer-Modellen mit Ihren eigenen Texten.</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>First result</source>
      <translation>Erster Treffer</translation>
    </message>
    <message>
      <source>First results</source>
      <translation>Erste Treffer</translation>
    </message>
    <message>
      <source>First token</source>
      <translation>Erstes Token</translation>
    </message>
    <message>
      <source>Fits</source>
      <translation>Passt</translation>
    </message>
    <message>
      <source>Fits %1</source>
      <translation>Passt auf %1</translation>
    </message>
    <message>
      <source>Fold %1</source>
      <translation>Fold %1</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>Folds</translation>
    </message>
    <message>
      <source>For</source>
      <translation>Für</translation>
    </message>
    <message>
      <source>For ONNX Runtime and Optimum</source>
      <translation>Für ONNX Runtime und Optimum</translation>
    </message>
    <message>
      <source>For a cased model, set "do_lower_case" to false in tokenizer_config.json, in the model's folder.</source>
      <translation>Unterscheidet das Modell Groß- und Kleinschreibung, setzen Sie in tokenizer_config.json im Modellordner „do_lower_case“ auf false.</translation>
    </message>
    <message>
      <source>For a sentence model, set training.recipe to head_first, or run once with the Hub in reach. For any other model, set it to plain.</source>
      <translation>Für ein Satzmodell setzen Sie training.recipe auf head_first oder starten einmal mit erreichbarem Hub. Für jedes andere Modell setzen Sie es auf plain.</translation>
    </message>
    <message>
      <source>For a single table, write CSV, Parquet or JSON Lines.</source>
      <translation>Für eine einzige Tabelle schreiben Sie CSV, Parquet oder JSON Lines.</translation>
    </message>
    <message>
      <source>For llama.cpp and Ollama</source>
      <translation>Für llama.cpp und Ollama</translation>
    </message>
    <message>
      <source>For longer texts, run the model with "fettle serve".</source>
      <translation>Für längere Texte führen Sie das Modell mit „fettle serve“ aus.</translation>
    </message>
    <message>
      <source>For search, add --role query or --role passage.</source>
      <translation>Ergänzen Sie für eine Suche --role query oder --role passage.</translation>
    </message>
    <message>
      <source>For the full check, put llama.cpp's llama-server on the PATH, or name it in FETTLE_LLAMA_SERVER.</source>
      <translation>Für die vollständige Prüfung legen Sie llama-server von llama.cpp in den PATH oder geben Sie ihn in FETTLE_LLAMA_SERVER an.</translation>
    </message>
    <message>
      <source>For the whole check, install onnxruntime with pip in a virtual environment, and name that environment's python in FETTLE_ONNX_PYTHON.</source>
      <translation>Für die vollständige Prüfung installieren Sie onnxruntime mit pip in einer virtuellen Umgebung und geben deren python in FETTLE_ONNX_PYTHON an.</translation>
    </message>
    <message>
      <source>Free some of the card's memory, or make the buffers smaller with NCCL_MAX_NCHANNELS=2 and NCCL_BUFFSIZE=1048576.</source>
      <translation>Geben Sie Speicher der Karte frei oder verkleinern Sie die Puffer mit NCCL_MAX_NCHANNELS=2 und NCCL_BUFFSIZE=1048576.</translation>
    </message>
    <message>
      <source>Free some space there, or point XDG_DATA_HOME there to a larger disk. Then try again.</source>
      <translation>Schaffen Sie dort Platz oder richten Sie XDG_DATA_HOME dort auf einen größeren Datenträger. Versuchen Sie es dann erneut.</translation>
    </message>
    <message>
      <source>Free some space, and resume the run.</source>
      <translation>Schaffen Sie Platz und setzen Sie den Lauf fort.</translation>
    </message>
    <message>
      <source>Free some space, or give a folder on another disk with --out.</source>
      <translation>Schaffen Sie Platz oder geben Sie mit --out einen Ordner auf einem anderen Datenträger an.</translation>
    </message>
    <message>
      <source>Free some space, or keep fewer checkpoints.</source>
      <translation>Schaffen Sie Platz oder behalten Sie weniger Checkpoints.</translation>
    </message>
    <message>
      <source>Free some space, or put the run on another disk.</source>
      <translation>Schaffen Sie Platz oder legen Sie den Lauf auf einen anderen Datenträger.</translation>
    </message>
    <message>
      <source>Free some space, or set HF_HOME to a folder on another disk.</source>
      <translation>Schaffen Sie Platz oder setzen Sie HF_HOME auf einen Ordner auf einem anderen Datenträger.</translation>
    </message>
    <message>
      <source>Free some space, then try again. Earlier checkpoints are intact, so a run can be resumed.</source>
      <translation>Schaffen Sie Platz und versuchen Sie es erneut. Frühere Checkpoints sind intakt, ein Lauf lässt sich also fortsetzen.</translation>
    </message>
    <message>
      <source>Free the device, add devices, lower model.max_length, or choose LoRA or a smaller model.</source>
      <translation>Geben Sie das Gerät frei, fügen Sie Geräte hinzu, senken Sie model.max_length oder wählen Sie LoRA oder ein kleineres Modell.</translation>
    </message>
    <message>
      <source>Freeze at most {layers}, which trains the head alone.</source>
      <translation>Frieren Sie höchstens {layers} ein; dann wird nur der Kopf trainiert.</translation>
    </message>
    <message>
      <source>Freeze fewer layers.</source>
      <translation>Frieren Sie weniger Schichten ein.</translation>
    </message>
    <message>
      <source>From a confidence of %1 up, the model answers %2 of the rows.
Of those %3, %4 are right (%5).</source>
      <translation>Ab einer Konfidenz von %1 beantwortet das Modell %2 der Zeilen.
Von diesen %3 sind %4 richtig (%5).</translation>
    </message>
    <message>
      <source>From the results</source>
      <translation>Aus den Ergebnissen</translation>
    </message>
    <message>
      <source>Frozen layers</source>
      <translation>Eingefrorene Schichten</translation>
    </message>
    <message>
      <source>Full</source>
      <translation>Vollständig</translation>
    </message>
    <message>
      <source>Full precision. The slowest on a GPU, and the right one on a CPU.</source>
      <translation>Volle Genauigkeit. Auf einer GPU am langsamsten, auf einer CPU die richtige Wahl.</translation>
    </message>
    <message>
      <source>GB per GPU</source>
      <translation>GB je GPU</translation>
    </message>
    <message>
      <source>GGUF cannot hold this model's tokenizer, because Fettle knows of none in llama.cpp that works alike: {detail}.</source>
      <translation>GGUF kann den Tokenizer dieses Modells nicht aufnehmen, weil Fettle in llama.cpp keinen kennt, der gleich arbeitet: {detail}.</translation>
    </message>
    <message>
      <source>GGUF cannot hold this {family} model, because llama.cpp would not follow its {setting}.</source>
      <translation>GGUF kann dieses {family}-Modell nicht aufnehmen, weil llama.cpp dessen {setting} nicht beachten würde.</translation>
    </message>
    <message>
      <source>GGUF, 8 bits</source>
      <translation>GGUF, 8 Bit</translation>
    </message>
    <message>
      <source>GPUs</source>
      <translation>GPUs</translation>
    </message>
    <message>
      <source>GPUs per machine</source>
      <translation>GPUs je Rechner</translation>
    </message>
    <message>
      <source>Generates an answer for each row, and sets it against the row's own.</source>
      <translation>Erzeugt für jede Zeile eine Antwort und vergleicht sie mit der Antwort der Zeile.</translation>
    </message>
    <message>
      <source>Get them with "fettle evaluate --generate", or set training.answered_rows to 0.</source>
      <translation>Erzeugen Sie sie mit „fettle evaluate --generate“ oder setzen Sie training.answered_rows auf 0.</translation>
    </message>
    <message>
      <source>Git LFS pointer</source>
      <translation>Git-LFS-Verweis</translation>
    </message>
    <message>
      <source>Give --out another name.</source>
      <translation>Geben Sie bei --out einen anderen Namen an.</translation>
    </message>
    <message>
      <source>Give 127.0.0.1 for this machine alone, 0.0.0.0 for all its networks, or its address in one.</source>
      <translation>Geben Sie 127.0.0.1 nur für diesen Rechner an, 0.0.0.0 für alle seine Netzwerke oder seine Adresse in einem davon.</translation>
    </message>
    <message>
      <source>Give a JSON string, a list of messages, or an object like a row of a training file, on one line.</source>
      <translation>Geben Sie in einer Zeile einen JSON-String, eine Liste von Nachrichten oder ein Objekt wie in einer Trainingsdatei an.</translation>
    </message>
    <message>
      <source>Give a card's real memory with "fettle hosts add {host} --gpu-memory GB".</source>
      <translation>Geben Sie den tatsächlichen Speicher einer Karte mit „fettle hosts add {host} --gpu-memory GB“ an.</translation>
    </message>
    <message>
      <source>Give a chat model and dialogues with their answers, or leave out --generate.</source>
      <translation>Geben Sie ein Chat-Modell und Dialoge mit ihren Antworten an oder lassen Sie --generate weg.</translation>
    </message>
    <message>
      <source>Give a chat or language model, or leave out the options for generating. A classifier needs a file.</source>
      <translation>Geben Sie ein Chat- oder Sprachmodell an oder lassen Sie die Optionen zum Generieren weg. Ein Klassifikator braucht eine Datei.</translation>
    </message>
    <message>
      <source>Give a copy of the earlier model as model.name. To measure against the changed model, give that one.</source>
      <translation>Geben Sie eine Kopie des früheren Modells als model.name an. Um am geänderten Modell zu messen, geben Sie dieses an.</translation>
    </message>
    <message>
      <source>Give a file that ends in .html.</source>
      <translation>Geben Sie eine Datei an, die auf .html endet.</translation>
    </message>
    <message>
      <source>Give a file that is not the input and ends in .csv or .jsonl; for entities also .conll, and for predictions also .parquet or .xlsx.</source>
      <translation>Geben Sie eine Datei an, die nicht die Eingabe ist und auf .csv oder .jsonl endet; für Entitäten auch .conll, für Vorhersagen auch .parquet oder .xlsx.</translation>
    </message>
    <message>
      <source>Give a file that is not the input and ends in .csv.</source>
      <translation>Geben Sie eine Datei an, die nicht die Eingabe ist und auf .csv endet.</translation>
    </message>
    <message>
      <source>Give a file with a label for each text, or with dialogues. If a column of this file is a label, set data.label to it.</source>
      <translation>Geben Sie eine Datei mit einem Label je Text oder mit Dialogen an. Enthält eine Spalte dieser Datei Labels, setzen Sie data.label darauf.</translation>
    </message>
    <message>
      <source>Give a file with texts, or name their column with --text.</source>
      <translation>Geben Sie eine Datei mit Texten an oder nennen Sie deren Spalte mit --text.</translation>
    </message>
    <message>
      <source>Give a file, or a folder that holds one folder of text files for each class.</source>
      <translation>Geben Sie eine Datei an oder einen Ordner, der je Klasse einen Ordner mit Textdateien enthält.</translation>
    </message>
    <message>
      <source>Give a file, or a folder that holds one folder of text files for each class. For plain text, set data.task to language_modeling.</source>
      <translation>Geben Sie eine Datei an oder einen Ordner, der je Klasse einen Ordner mit Textdateien enthält. Für reinen Text setzen Sie data.task auf language_modeling.</translation>
    </message>
    <message>
      <source>Give a finished run or a fine-tuned model. Resume a run that has stopped, and train a base model first. To have a base model embed texts, set data.task to embedding.</source>
      <translation>Geben Sie einen fertigen Lauf oder ein feinabgestimmtes Modell an. Setzen Sie einen gestoppten Lauf fort, und trainieren Sie ein Basismodell zuerst. Damit ein Basismodell Texte einbettet, setzen Sie data.task auf embedding.</translation>
    </message>
    <message>
      <source>Give a finished run, a model's folder, or a folder that "fettle convert" has written.</source>
      <translation>Geben Sie einen abgeschlossenen Lauf, den Ordner eines Modells oder einen von „fettle convert“ geschriebenen Ordner an.</translation>
    </message>
    <message>
      <source>Give a name that ssh takes, such as gpu1 or me@gpu1. A port or a jump host goes in ~/.ssh/config.</source>
      <translation>Geben Sie einen Namen an, den ssh annimmt, etwa gpu1 oder me@gpu1. Ein Port oder Jump-Host gehört in ~/.ssh/config.</translation>
    </message>
    <message>
      <source>Give a new or empty folder with --out.</source>
      <translation>Geben Sie mit --out einen neuen oder leeren Ordner an.</translation>
    </message>
    <message>
      <source>Give a passage as a text, or several as a JSON list of texts.</source>
      <translation>Geben Sie eine Passage als Text an oder mehrere als JSON-Liste von Texten.</translation>
    </message>
    <message>
      <source>Give a template as model.chat_template that writes eos_token after each of the assistant's turns.</source>
      <translation>Geben Sie als model.chat_template eine Vorlage an, die nach jedem Beitrag des Assistenten eos_token schreibt.</translation>
    </message>
    <message>
      <source>Give a template without it as model.chat_template.</source>
      <translation>Geben Sie als model.chat_template eine Vorlage an, die ohne das auskommt.</translation>
    </message>
    <message>
      <source>Give a test file, which is searched whole, or raise data.validation_passages.</source>
      <translation>Geben Sie eine Testdatei an, die ganz durchsucht wird, oder erhöhen Sie data.validation_passages.</translation>
    </message>
    <message>
      <source>Give a text several labels</source>
      <translation>Einem Text mehrere Labels geben</translation>
    </message>
    <message>
      <source>Give another place for the output.</source>
      <translation>Geben Sie einen anderen Ort für die Ausgabe an.</translation>
    </message>
    <message>
      <source>Give both runs the same validation file, or the same data, fraction and data.split_seed.</source>
      <translation>Geben Sie beiden Läufen dieselbe Validierungsdatei oder dieselben Daten, denselben Anteil und denselben data.split_seed.</translation>
    </message>
    <message>
      <source>Give each label one name, on a line of its own or in a JSON list.</source>
      <translation>Geben Sie jedem Label einen Namen, in einer eigenen Zeile oder in einer JSON-Liste.</translation>
    </message>
    <message>
      <source>Give each query at least one passage that answers it.</source>
      <translation>Geben Sie jeder Anfrage mindestens eine Passage, die sie beantwortet.</translation>
    </message>
    <message>
      <source>Give each rejected answer a row of its own, with the same prompt and chosen answer. If the lists themselves are the answers, name both columns in data.label.</source>
      <translation>Geben Sie jeder abgelehnten Antwort eine eigene Zeile, mit demselben Prompt und derselben gewählten Antwort. Sind die Listen selbst die Antworten, nennen Sie beide Spalten in data.label.</translation>
    </message>
    <message>
      <source>Give each text an id of its own.</source>
      <translation>Geben Sie jedem Text eine eigene ID.</translation>
    </message>
    <message>
      <source>Give each word a tag.</source>
      <translation>Geben Sie jedem Wort ein Tag.</translation>
    </message>
    <message>
      <source>Give each word one tag, or mark their entities in the inspector.</source>
      <translation>Geben Sie jedem Wort genau ein Tag oder markieren Sie die Entitäten dieser Zeilen im Inspektor.</translation>
    </message>
    <message>
      <source>Give every row a date such as 2025-03-31, check data.date_order, or choose another column.</source>
      <translation>Geben Sie jeder Zeile ein Datum wie 2025-03-31, prüfen Sie data.date_order oder wählen Sie eine andere Spalte.</translation>
    </message>
    <message>
      <source>Give every row the same layout. To use only the rows of one layout, set data.text to its column.</source>
      <translation>Geben Sie allen Zeilen denselben Aufbau. Um nur die Zeilen eines Aufbaus zu nutzen, setzen Sie data.text auf dessen Spalte.</translation>
    </message>
    <message>
      <source>Give it some text, or remove the row.</source>
      <translation>Geben Sie einen Text an oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
      <source>Give more queries with passages of their own, or raise training.batch_size.</source>
      <translation>Geben Sie mehr Anfragen mit eigenen Passagen an oder erhöhen Sie training.batch_size.</translation>
    </message>
    <message>
      <source>Give more values, or a range, to try more.</source>
      <translation>Geben Sie mehr Werte oder einen Bereich an, um mehr zu versuchen.</translation>
    </message>
    <message>
      <source>Give one label's threshold yourself, with --threshold LABEL=VALUE.</source>
      <translation>Geben Sie die Schwelle eines Labels selbst an, mit --threshold LABEL=VALUE.</translation>
    </message>
    <message>
      <source>Give one of its branches, tags or commits.</source>
      <translation>Geben Sie einen seiner Branches, Tags oder Commits an.</translation>
    </message>
    <message>
      <source>Give one of them as model.chat_template.</source>
      <translation>Geben Sie eine davon als model.chat_template an.</translation>
    </message>
    <message>
      <source>Give one of those, such as "{nearest}", or length, or for a classifier cut.</source>
      <translation>Geben Sie eine davon an, etwa „{nearest}“, oder length, bei einem Klassifikator auch cut.</translation>
    </message>
    <message>
      <source>Give one of: {metrics}.</source>
      <translation>Geben Sie eine von diesen an: {metrics}.</translation>
    </message>
    <message>
      <source>Give spans such as [[0, 3, "PER"]], lists of words and tags, or CoNLL. If one of these columns does hold them, set data.label to it. If the columns are wrong, set data.separator.</source>
      <translation>Geben Sie Spans wie [[0, 3, "PER"]], Listen von Wörtern und Tags oder CoNLL an. Enthält eine dieser Spalten sie doch, setzen Sie data.label darauf. Sind die Spalten falsch, setzen Sie data.separator.</translation>
    </message>
    <message>
      <source>Give the folder that "fettle train --host" made.</source>
      <translation>Geben Sie den Ordner an, den „fettle train --host“ angelegt hat.</translation>
    </message>
    <message>
      <source>Give the folder that "fettle train" made.</source>
      <translation>Geben Sie den Ordner an, den „fettle train“ angelegt hat.</translation>
    </message>
    <message>
      <source>Give the folder that holds config.json, or a Hub name such as google-bert/bert-base-uncased.</source>
      <translation>Geben Sie den Ordner mit config.json an oder einen Hub-Namen wie google-bert/bert-base-uncased.</translation>
    </message>
    <message>
      <source>Give the model that it was tuned from as model.name.</source>
      <translation>Geben Sie als model.name das Modell an, aus dem es getunt wurde.</translation>
    </message>
    <message>
      <source>Give the one to train on as data.train, and the held-out one as data.validation.</source>
      <translation>Geben Sie den Teil zum Trainieren als data.train an und den zurückgehaltenen als data.validation.</translation>
    </message>
    <message>
      <source>Give the pool the text columns of the training file.</source>
      <translation>Geben Sie dem Pool die Textspalten der Trainingsdatei.</translation>
    </message>
    <message>
      <source>Give the run or the model that it was converted from.</source>
      <translation>Geben Sie den Lauf oder das Modell an, aus dem sie entstanden ist.</translation>
    </message>
    <message>
      <source>Give the two files the same column names.</source>
      <translation>Geben Sie beiden Dateien dieselben Spaltennamen.</translation>
    </message>
    <message>
      <source>Give training rows those labels too. Label edits never move a row between training and validation.</source>
      <translation>Geben Sie diese Labels auch Trainingszeilen. Label-Änderungen verschieben nie eine Zeile zwischen Training und Validierung.</translation>
    </message>
    <message>
      <source>Given</source>
      <translation>Vorgabe</translation>
    </message>
    <message>
      <source>Given labels go down, and predicted ones across.</source>
      <translation>Vorgegebene Labels stehen in den Zeilen, vorhergesagte in den Spalten.</translation>
    </message>
    <message>
      <source>Go by the intervals: each run's own scores are on its own rows and labels.</source>
      <translation>Halten Sie sich an die Intervalle: Die Werte jedes Laufs beruhen auf seinen eigenen Zeilen und Labels.</translation>
    </message>
    <message>
      <source>Go on labelling, or train on the labels that there are.</source>
      <translation>Labeln Sie weiter oder trainieren Sie mit den vorhandenen Labels.</translation>
    </message>
    <message>
      <source>Go on with the review</source>
      <translation>Weiter durchsehen</translation>
    </message>
    <message>
      <source>Go to Data</source>
      <translation>Zu „Daten“</translation>
    </message>
    <message>
      <source>Go to Labels</source>
      <translation>Zu „Labels“</translation>
    </message>
    <message>
      <source>Good for</source>
      <translation>Geeignet für</translation>
    </message>
    <message>
      <source>Gradient clipping</source>
      <translation>Gradienten-Clipping</translation>
    </message>
    <message>
      <source>Gradient norm</source>
      <translation>Gradientennorm</translation>
    </message>
    <message>
      <source>Gradients</source>
      <translation>Gradienten</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Gruppe</translation>
    </message>
    <message>
      <source>Group: %1</source>
      <translation>Gruppe: %1</translation>
    </message>
    <message>
      <source>Grouped by</source>
      <translation>Gruppiert nach</translation>
    </message>
    <message>
      <source>Groups of rows</source>
      <translation>Zeilengruppen</translation>
    </message>
    <message>
      <source>Groups of rows cannot be scored by "{metric}".</source>
      <translation>Zeilengruppen lassen sich nicht nach „{metric}“ bewerten.</translation>
    </message>
    <message>
      <source>Guess: %1</source>
      <translation>Vorhersage: %1</translation>
    </message>
    <message>
      <source>Half of the queries have up to %1 tokens, and the longest has %2. Passages are not counted here; a finding says if any are cut.</source>
      <translation>Die Hälfte der Anfragen hat bis zu %1 Tokens, die längste %2. Passagen zählen hier nicht mit; ein Befund meldet, wenn welche gekürzt werden.</translation>
    </message>
    <message>
      <source>Half of the rows have up to %1 tokens, and the longest has %2. All fit within the limit of %3.</source>
      <translation>Die Hälfte der Zeilen hat bis zu %1 Tokens, die längste %2. Alle passen in das Limit von %3.</translation>
    </message>
    <message>
      <source>Half of the rows have up to %1 tokens, and the longest has %2. Long ones are split into pieces of at most %3.</source>
      <translation>Die Hälfte der Zeilen hat bis zu %1 Tokens, die längste %2. Lange werden in Stücke von höchstens %3 geteilt.</translation>
    </message>
    <message>
      <source>Half of the rows have up to %1 tokens, and the longest has %2. The limit of %3 cuts %4 of them and loses %5 % of all tokens.</source>
      <translation>Die Hälfte der Zeilen hat bis zu %1 Tokens, die längste %2. Das Limit von %3 kürzt %4 davon und kostet %5 % aller Tokens.</translation>
    </message>
    <message>
      <source>Half the memory for activations and several times the speed, with no risk of overflow. It needs an Ampere card or newer.</source>
      <translation>Halber Speicher für Aktivierungen und mehrfaches Tempo, ohne Überlaufgefahr. Braucht eine Karte ab Ampere.</translation>
    </message>
    <message>
      <source>Half the work of BERT</source>
      <translation>Halber Aufwand von BERT</translation>
    </message>
    <message>
      <source>Hard negatives</source>
      <translation>Hard Negatives</translation>
    </message>
    <message>
      <source>Hardware changes how fast a run goes, not what it learns.</source>
      <translation>Die Hardware bestimmt, wie schnell ein Lauf ist, nicht, was er lernt.</translation>
    </message>
    <message>
      <source>Have the model flag the other rows as unsure</source>
      <translation>Die übrigen Zeilen als unsicher markieren lassen</translation>
    </message>
    <message>
      <source>Head and tail</source>
      <translation>Anfang und Ende</translation>
    </message>
    <message>
      <source>Head fitted first</source>
      <translation>Kopf zuerst angepasst</translation>
    </message>
    <message>
      <source>Header</source>
      <translation>Kopfzeile</translation>
    </message>
    <message>
      <source>Held-out fold</source>
      <translation>Validierungs-Fold</translation>
    </message>
    <message>
      <source>Help articles → a model that writes like them</source>
      <translation>Hilfeartikel → ein Modell, das ebenso schreibt</translation>
    </message>
    <message>
      <source>Hold out a larger fraction, or add such rows to the validation file.</source>
      <translation>Halten Sie einen größeren Anteil zurück oder ergänzen Sie solche Zeilen in der Validierungsdatei.</translation>
    </message>
    <message>
      <source>Hold out whole customers or documents, or the latest rows, if the model is to meet new ones.</source>
      <translation>Halten Sie ganze Kunden oder Dokumente oder die neuesten Zeilen zurück, wenn das Modell auf neue treffen soll.</translation>
    </message>
    <message>
      <source>How a classifier starts: with a random head (plain), or with one that is first fitted on the frozen model's vectors and the labels' names (head_first). Automatic: head_first for a sentence model and few rows with one label each, unless the rate, the length of the run, class weights, frozen layers or LoRA are set.</source>
      <translation>Wie ein Klassifikator startet: mit einem zufälligen Kopf (plain) oder mit einem, der zuerst an die Vektoren des eingefrorenen Modells und die Label-Namen angepasst wird (head_first). Automatisch: head_first bei einem Satzmodell und wenigen Zeilen mit je einem Label, sofern nicht Lernrate, Länge des Laufs, Klassengewichte, eingefrorene Schichten oder LoRA gesetzt sind.</translation>
    </message>
    <message>
      <source>How a date such as 03/04/25 is read. Automatic: the only order that fits the whole column.</source>
      <translation>Wie ein Datum wie 03/04/25 gelesen wird. Automatisch: die einzige Reihenfolge, die zur ganzen Spalte passt.</translation>
    </message>
    <message>
      <source>How a quote is written inside quotes; with none, quotes are ordinary text; with single, cells are quoted with apostrophes.</source>
      <translation>Wie ein Anführungszeichen innerhalb von Anführungszeichen geschrieben wird; bei none sind sie gewöhnlicher Text; bei single stehen Zellen in Apostrophen.</translation>
    </message>
    <message>
      <source>How an embedding model makes one vector of a text's tokens. Automatic: as the model's files say, else the mean, or a decoder's last token.</source>
      <translation>Wie ein Embedding-Modell aus den Tokens eines Textes einen Vektor macht. Automatisch: wie in den Dateien des Modells angegeben, sonst der Mittelwert oder bei einem Decoder das letzte Token.</translation>
    </message>
    <message>
      <source>How long the learning rate rises from 0: below 1 a fraction of the run, else a number of steps.</source>
      <translation>Wie lange die Lernrate von 0 an steigt: unter 1 ein Anteil des Laufs, sonst eine Zahl von Schritten.</translation>
    </message>
    <message>
      <source>How many fixed prompts a chat or language model answers before the first step and at each evaluation. 0 for none.</source>
      <translation>Wie viele feste Prompts ein Chat- oder Sprachmodell vor dem ersten Schritt und bei jeder Auswertung beantwortet. 0 für keine.</translation>
    </message>
    <message>
      <source>How many of the best results of a search by words a reranker puts in order, for each scored query.</source>
      <translation>Wie viele der besten Treffer einer Wortsuche ein Reranker je bewerteter Anfrage ordnet.</translation>
    </message>
    <message>
      <source>How many of the latest checkpoints stay on disk, besides the best model.</source>
      <translation>Wie viele der letzten Checkpoints neben dem besten Modell gespeichert bleiben.</translation>
    </message>
    <message>
      <source>How many parts cross-validation cuts the training file into.</source>
      <translation>In wie viele Teile die Kreuzvalidierung die Trainingsdatei teilt.</translation>
    </message>
    <message>
      <source>How many passages an embedding model searches at each evaluation: those of the validation queries, and a seeded sample of the rest. Automatic: half as many as there are training pairs, from 300 to 20,000. A test file is always searched whole.</source>
      <translation>Wie viele Passagen ein Embedding-Modell bei jeder Auswertung durchsucht: die der Validierungsanfragen und eine per Seed gezogene Stichprobe der übrigen. Automatisch: halb so viele, wie es Trainingspaare gibt, von 300 bis 20.000. Eine Testdatei wird immer ganz durchsucht.</translation>
    </message>
    <message>
      <source>How many validation rows the kept chat model answers after training, to be set against their references. 0 for none.</source>
      <translation>Wie viele Validierungszeilen das behaltene Chat-Modell nach dem Training beantwortet, zum Vergleich mit ihren Referenzen. 0 für keine.</translation>
    </message>
    <message>
      <source>How many wrong passages that look right are mined for each pair: by the model itself before training, or for a reranker by their words. Automatic: none, but 4 for a reranker's pairs that have none.</source>
      <translation>Wie viele falsche, aber richtig wirkende Passagen je Paar gesucht werden: vor dem Training vom Modell selbst, für einen Reranker anhand ihrer Wörter. Automatisch: keine, aber 4 für Paare eines Rerankers, die keine haben.</translation>
    </message>
    <message>
      <source>How often a run on one machine goes on by itself from its last checkpoint after a worker crashes or stalls.</source>
      <translation>Wie oft ein Lauf auf einem Rechner von selbst beim letzten Checkpoint weitermacht, wenn ein Worker abstürzt oder hängt.</translation>
    </message>
    <message>
      <source>How sure the audit is that the label is wrong</source>
      <translation>Wie sicher die Prüfung ist, dass das Label falsch ist</translation>
    </message>
    <message>
      <source>How the file uses quotes was judged from its start, and line {line} has a quote that does not fit.</source>
      <translation>Wie die Datei Anführungszeichen nutzt, wurde aus ihrem Anfang geschlossen, doch Zeile {line} hat eines, das nicht dazu passt.</translation>
    </message>
    <message>
      <source>How the layers' matrices are held under LoRA: in the precision of the computation, or in 4 bits as in QLoRA. That takes a quarter of the memory, and changes the result a little.</source>
      <translation>Wie die Matrizen der Schichten unter LoRA gehalten werden: im Zahlenformat der Berechnung oder in 4 Bit wie bei QLoRA. Das braucht ein Viertel des Speichers und ändert das Ergebnis ein wenig.</translation>
    </message>
    <message>
      <source>How the learning rate falls after the warm-up.</source>
      <translation>Wie die Lernrate nach dem Aufwärmen sinkt.</translation>
    </message>
    <message>
      <source>How the settings differ</source>
      <translation>Unterschiede der Einstellungen</translation>
    </message>
    <message>
      <source>How tightly preference tuning holds the model to the one that it started from. A lower value lets it move further.</source>
      <translation>Wie eng das Präferenz-Tuning das Modell an sein Ausgangsmodell bindet. Ein niedrigerer Wert lässt es weiter abweichen.</translation>
    </message>
    <message>
      <source>Hub dataset: owner/name</source>
      <translation>Hub-Datensatz: Konto/Name</translation>
    </message>
    <message>
      <source>Hub name or folder</source>
      <translation>Hub-Name oder Ordner</translation>
    </message>
    <message>
      <source>Hundreds of label columns</source>
      <translation>Hunderte Label-Spalten</translation>
    </message>
    <message>
      <source>Ideal</source>
      <translation>Ideal</translation>
    </message>
    <message>
      <source>If it came from a host, check that you trust the host. If it is part of a run or a model, copy that again. Otherwise please report this as a bug.</source>
      <translation>Wenn sie von einem Host kam, prüfen Sie, ob Sie dem Host vertrauen. Wenn sie zu einem Lauf oder Modell gehört, kopieren Sie es erneut. Andernfalls melden Sie dies bitte als Fehler.</translation>
    </message>
    <message>
      <source>If it does, let it hold 0 for a wrong passage and 1 or more for a right one, and name it after the passages in data.label.</source>
      <translation>Falls ja, tragen Sie dort 0 für eine falsche Passage und 1 oder mehr für eine richtige ein, und nennen Sie die Spalte in data.label nach den Passagen.</translation>
    </message>
    <message>
      <source>If it happens again, run "fettle doctor".</source>
      <translation>Wiederholt es sich, führen Sie „fettle doctor“ aus.</translation>
    </message>
    <message>
      <source>If it has moved, give its new place as model.name.</source>
      <translation>Wurde es verschoben, geben Sie seinen neuen Ort als model.name an.</translation>
    </message>
    <message>
      <source>If it is a class, set data.unlabelled to keep.</source>
      <translation>Ist er eine Klasse, setzen Sie data.unlabelled auf keep.</translation>
    </message>
    <message>
      <source>If it stays so, change the learning rate, train for longer, or use balanced class weights.</source>
      <translation>Bleibt es so, ändern Sie die Lernrate, trainieren Sie länger oder nutzen Sie die Klassengewichte balanced.</translation>
    </message>
    <message>
      <source>If it stays so, raise the learning rate, train for longer, or add rows that have entities.</source>
      <translation>Bleibt es dabei, erhöhen Sie die Lernrate, trainieren Sie länger oder ergänzen Sie Zeilen mit Entitäten.</translation>
    </message>
    <message>
      <source>If letters look wrong, set data.encoding, or save the file as UTF-8.</source>
      <translation>Sehen Zeichen falsch aus, setzen Sie data.encoding oder speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
      <source>If memory ran out, free some. To check with another Python's ONNX Runtime, name that Python in FETTLE_ONNX_PYTHON; to check without one, set it to none.</source>
      <translation>Ging der Speicher aus, geben Sie welchen frei. Um mit der ONNX Runtime eines anderen Python zu prüfen, geben Sie dieses in FETTLE_ONNX_PYTHON an; um ohne zu prüfen, setzen Sie die Variable auf none.</translation>
    </message>
    <message>
      <source>If nobody ended it, the system or a scheduler did, most often for lack of memory: see dmesg. "fettle resume" goes on from the last checkpoint.</source>
      <translation>Hat ihn niemand beendet, war es das System oder ein Scheduler, meist aus Speichermangel: siehe dmesg. „fettle resume“ macht beim letzten Checkpoint weiter.</translation>
    </message>
    <message>
      <source>If none of the labels applies to them, set data.unlabelled to keep.</source>
      <translation>Trifft keines der Labels auf sie zu, setzen Sie data.unlabelled auf keep.</translation>
    </message>
    <message>
      <source>If one of them does hold the labels, set data.label to it. To label the file, use fettle predict.</source>
      <translation>Enthält eine davon doch die Labels, setzen Sie data.label darauf. Um die Datei zu labeln, nutzen Sie fettle predict.</translation>
    </message>
    <message>
      <source>If only the date differs, that seldom matters. Otherwise, apply the template yourself and send the text to llama.cpp's route /completion.</source>
      <translation>Weicht nur das Datum ab, macht das selten etwas aus. Andernfalls wenden Sie die Vorlage selbst an und senden den Text an die Route /completion von llama.cpp.</translation>
    </message>
    <message>
      <source>If that column does hold the labels, set data.label to it.</source>
      <translation>Enthält diese Spalte doch die Labels, setzen Sie data.label darauf.</translation>
    </message>
    <message>
      <source>If that format rounds the weights, choose one that rounds less. To get the files in spite of this, add --allow-disagreement.</source>
      <translation>Rundet dieses Format die Gewichte, wählen Sie eines, das weniger rundet. Um die Dateien trotzdem zu erhalten, fügen Sie --allow-disagreement hinzu.</translation>
    </message>
    <message>
      <source>If that is a file, free some space on its disk, and run the command again.</source>
      <translation>Ist das eine Datei, schaffen Sie Platz auf ihrem Datenträger und führen Sie den Befehl erneut aus.</translation>
    </message>
    <message>
      <source>If that is wrong, name the columns, with data.text, data.text_pair and data.label.</source>
      <translation>Ist das falsch, benennen Sie die Spalten mit data.text, data.text_pair und data.label.</translation>
    </message>
    <message>
      <source>If the apostrophes are part of the texts, set data.verbatim.</source>
      <translation>Wenn die Apostrophe zu den Texten gehören, setzen Sie data.verbatim.</translation>
    </message>
    <message>
      <source>If the file numbers them otherwise, name them in its order with data.label_names.</source>
      <translation>Nummeriert die Datei sie anders, nennen Sie sie in deren Reihenfolge mit data.label_names.</translation>
    </message>
    <message>
      <source>If the rare labels matter, use balanced class weights, and judge by macro F1.</source>
      <translation>Sind die seltenen Labels wichtig, nutzen Sie die Klassengewichte balanced und urteilen Sie nach Makro-F1.</translation>
    </message>
    <message>
      <source>If they are not annotated yet, set data.unlabelled to skip.</source>
      <translation>Sind sie noch nicht annotiert, setzen Sie data.unlabelled auf skip.</translation>
    </message>
    <message>
      <source>If they are the rest of a text, put quotes around that text.</source>
      <translation>Sind sie der Rest eines Textes, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
      <source>If they cover the wrong words, set data.offsets.</source>
      <translation>Decken sie die falschen Wörter ab, setzen Sie data.offsets.</translation>
    </message>
    <message>
      <source>If they mean the same, merge them in the inspector.</source>
      <translation>Wenn sie dasselbe bedeuten, vereinen Sie sie im Inspektor.</translation>
    </message>
    <message>
      <source>If they mean the same, rename it to that in the inspector.</source>
      <translation>Wenn beide dasselbe bedeuten, benennen Sie es im Inspektor entsprechend um.</translation>
    </message>
    <message>
      <source>If they mean the same, set data.merge_labels.</source>
      <translation>Wenn sie dasselbe bedeuten, setzen Sie data.merge_labels.</translation>
    </message>
    <message>
      <source>If those lines are data, give them as many cells as the other rows.</source>
      <translation>Sind diese Zeilen Daten, geben Sie ihnen so viele Zellen wie den anderen.</translation>
    </message>
    <message>
      <source>If tokenizer.json is right, set "tokenizer_class" to "PreTrainedTokenizerFast" in tokenizer_config.json.</source>
      <translation>Stimmt tokenizer.json, setzen Sie in tokenizer_config.json „tokenizer_class“ auf „PreTrainedTokenizerFast“.</translation>
    </message>
    <message>
      <source>If tokenizer.json is the right one, set "tokenizer_class" to "PreTrainedTokenizerFast" in tokenizer_config.json.</source>
      <translation>Ist tokenizer.json die richtige Datei, setzen Sie in tokenizer_config.json „tokenizer_class“ auf „PreTrainedTokenizerFast“.</translation>
    </message>
    <message>
      <source>If you meant that folder, correct the name. A name that is no folder's is looked for on the Hub.</source>
      <translation>Wenn Sie diesen Ordner meinten, korrigieren Sie den Namen. Ein Name, den kein Ordner trägt, wird auf dem Hub gesucht.</translation>
    </message>
    <message>
      <source>If you use Ollama, compare its TEMPLATE with chat_template.jinja. llama.cpp reads the model's own.</source>
      <translation>Wenn Sie Ollama nutzen, vergleichen Sie dessen TEMPLATE mit chat_template.jinja. llama.cpp liest die Vorlage des Modells.</translation>
    </message>
    <message>
      <source>Import the Trainer flags along with the file, or set them yourself.</source>
      <translation>Importieren Sie die Trainer-Flags mit der Datei oder setzen Sie die Werte selbst.</translation>
    </message>
    <message>
      <source>In 4 bits</source>
      <translation>In 4 Bit</translation>
    </message>
    <message>
      <source>In the column {column}, {count|# row has|# rows have} no date that reads like the others. The first has "{cell}".</source>
      <translation>In der Spalte {column} {count|hat # Zeile|haben # Zeilen} kein Datum, das sich wie die übrigen lesen lässt. Die erste hat „{cell}“.</translation>
    </message>
    <message>
      <source>In {count} {count|row|rows} the chosen and the rejected answer are equal, first on line {line}. Such a pair teaches nothing, and counts as wrong in the reward accuracy.</source>
      <translation>In {count} {count|Zeile|Zeilen} sind die gewählte und die abgelehnte Antwort gleich, zuerst in Zeile {line}. Ein solches Paar lehrt nichts und zählt in der Belohnungsgenauigkeit als falsch.</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Eingabe</translation>
    </message>
    <message>
      <source>Input after the prompt</source>
      <translation>Eingabe nach dem Prompt</translation>
    </message>
    <message>
      <source>Input {index} has more than the {limit} tokens that the model reads.</source>
      <translation>Eingabe {index} hat mehr als die {limit} Tokens, die das Modell liest.</translation>
    </message>
    <message>
      <source>Install Fettle on {host}</source>
      <translation>Fettle auf {host} installieren</translation>
    </message>
    <message>
      <source>Install Fettle there</source>
      <translation>Fettle dort installieren</translation>
    </message>
    <message>
      <source>Install OpenSSH's client, or name the command in FETTLE_SSH.</source>
      <translation>Installieren Sie den OpenSSH-Client oder geben Sie den Befehl in FETTLE_SSH an.</translation>
    </message>
    <message>
      <source>Install from a package…</source>
      <translation>Aus einem Paket installieren…</translation>
    </message>
    <message>
      <source>Install it from a package on the Devices page, or run "./run build" here.</source>
      <translation>Installieren Sie es auf der Seite „Geräte“ aus einem Paket, oder führen Sie hier „./run build“ aus.</translation>
    </message>
    <message>
      <source>Install it from the Devices page, or give its path there in FETTLE_REMOTE.</source>
      <translation>Installieren Sie es über die Seite „Geräte“ oder geben Sie seinen dortigen Pfad in FETTLE_REMOTE an.</translation>
    </message>
    <message>
      <source>Install the system's packages of ONNX and protobuf, or install Fettle again.</source>
      <translation>Installieren Sie die Systempakete für ONNX und protobuf oder installieren Sie Fettle neu.</translation>
    </message>
    <message>
      <source>Install this version from the Devices page. The other one stays as it is.</source>
      <translation>Installieren Sie diese Version über die Seite „Geräte“. Die andere bleibt unverändert.</translation>
    </message>
    <message>
      <source>Installing puts Fettle and LibTorch into your home folder there, and needs no root.</source>
      <translation>Die Installation legt Fettle und LibTorch dort in Ihren Home-Ordner und braucht keine Root-Rechte.</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>Unterbrochen</translation>
    </message>
    <message>
      <source>It answered each fold of these rows after being fitted on the others.</source>
      <translation>Es hat jeden Fold dieser Zeilen beantwortet, nachdem es an die übrigen angepasst wurde.</translation>
    </message>
    <message>
      <source>It fits with LoRA and model.quantization set to nf4, which holds the frozen weights in 4 bits. That changes the result a little.</source>
      <translation>Es passt mit LoRA und model.quantization auf nf4, was die eingefrorenen Gewichte in 4 Bit hält. Das ändert das Ergebnis ein wenig.</translation>
    </message>
    <message>
      <source>It fits with LoRA.</source>
      <translation>Es passt mit LoRA.</translation>
    </message>
    <message>
      <source>It fits with other settings.</source>
      <translation>Mit anderen Einstellungen passt es.</translation>
    </message>
    <message>
      <source>It is not clear which part of "{name}" is meant. It has: {splits}.</source>
      <translation>Es ist unklar, welcher Teil von „{name}“ gemeint ist. Es gibt: {splits}.</translation>
    </message>
    <message>
      <source>It is not known which texts were cut. {cause}</source>
      <translation>Es ist nicht bekannt, welche Texte gekürzt wurden. {cause}</translation>
    </message>
    <message>
      <source>It needs corpus.jsonl, queries.jsonl, and judgements in qrels/train.tsv, dev.tsv or test.tsv.</source>
      <translation>Er braucht corpus.jsonl, queries.jsonl und Relevanzurteile in qrels/train.tsv, dev.tsv oder test.tsv.</translation>
    </message>
    <message>
      <source>It suggests one class for each text. Several labels and scores are given under Rows.</source>
      <translation>Es schlägt eine Klasse je Text vor. Mehrere Labels und Werte vergeben Sie unter „Zeilen“.</translation>
    </message>
    <message>
      <source>It takes {expected}.</source>
      <translation>Erlaubt ist: {expected}.</translation>
    </message>
    <message>
      <source>It was moved or deleted there. What has been copied to this machine can still be read.</source>
      <translation>Er wurde dort verschoben oder gelöscht. Was auf diesen Rechner kopiert wurde, bleibt lesbar.</translation>
    </message>
    <message>
      <source>It was probably made for another language. Choose a multilingual model.</source>
      <translation>Es ist wohl für eine andere Sprache gemacht. Wählen Sie ein mehrsprachiges Modell.</translation>
    </message>
    <message>
      <source>Its data, label edits and runs stay.</source>
      <translation>Seine Daten, Label-Änderungen und Läufe bleiben erhalten.</translation>
    </message>
    <message>
      <source>Its folder "model" has been moved or deleted. Put it back, or clone the run.</source>
      <translation>Sein Ordner „model“ wurde verschoben oder gelöscht. Legen Sie ihn zurück oder klonen Sie den Lauf.</translation>
    </message>
    <message>
      <source>Its history keeps the earlier files. For another kind of model, choose another name.</source>
      <translation>Sein Verlauf behält die früheren Dateien. Für eine andere Art von Modell wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>Its settings are in {path}, under "unreadable_draft".</source>
      <translation>Seine Einstellungen stehen in {path} unter „unreadable_draft“.</translation>
    </message>
    <message>
      <source>Its weights are probably damaged. Download or copy it again.</source>
      <translation>Seine Gewichte sind wohl beschädigt. Laden oder kopieren Sie es erneut.</translation>
    </message>
    <message>
      <source>Jobs</source>
      <translation>Jobs</translation>
    </message>
    <message>
      <source>Jobs: %1 running</source>
      <translation>Jobs: %1 aktiv</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <source>Keep by name…</source>
      <translation>Unter Namen behalten…</translation>
    </message>
    <message>
      <source>Keep one judgement for each query and document.</source>
      <translation>Behalten Sie ein Relevanzurteil je Anfrage und Dokument.</translation>
    </message>
    <message>
      <source>Keep one of each such two rows. Together they cancel out.</source>
      <translation>Behalten Sie von zwei solchen Zeilen jeweils eine. Zusammen heben sie sich auf.</translation>
    </message>
    <message>
      <source>Keep only the turns' own words, or give a template that just joins the texts as model.chat_template.</source>
      <translation>Behalten Sie nur den Wortlaut der Beiträge, oder geben Sie als model.chat_template eine Vorlage an, die die Texte nur aneinanderfügt.</translation>
    </message>
    <message>
      <source>Keep the file's columns</source>
      <translation>Spalten der Datei behalten</translation>
    </message>
    <message>
      <source>Keep them</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <source>Keep them if each answer is a good one.</source>
      <translation>Behalten Sie sie, wenn jede Antwort gut ist.</translation>
    </message>
    <message>
      <source>Keep this reading</source>
      <translation>So beibehalten</translation>
    </message>
    <message>
      <source>Keeps apostrophes, and looks for no exports, total rows, markers or thousands separators. Automatic: only for a run of format 1, or for label edits that were made on such a reading.</source>
      <translation>Behält Apostrophe und sucht nicht nach Exporten, Summenzeilen, Platzhaltern oder Tausendertrennzeichen. Automatisch: nur für einen Lauf im Format 1 oder für Label-Änderungen, die auf einer solchen Lesart beruhen.</translation>
    </message>
    <message>
      <source>Keeps only each layer's input and computes the rest again for the backward pass: a third slower, and far less memory. Automatic: for a decoder, if that is the fastest way to fit.</source>
      <translation>Behält nur die Eingabe jeder Schicht und berechnet den Rest für den Rückwärtsdurchlauf neu: ein Drittel langsamer, aber weit weniger Speicher. Automatisch: bei einem Decoder, wenn er so am schnellsten läuft und in den Speicher passt.</translation>
    </message>
    <message>
      <source>Keeps the optimizer's state in main memory and updates it there. Automatic: for a decoder, if that is the fastest way to fit.</source>
      <translation>Hält den Zustand des Optimierers im Hauptspeicher und aktualisiert ihn dort. Automatisch: bei einem Decoder, wenn er so am schnellsten läuft und in den Speicher passt.</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>Behalten am</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>Tastenkürzel</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Tasten</translation>
    </message>
    <message>
      <source>Kinds of mistakes</source>
      <translation>Fehlerarten</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Label</translation>
    </message>
    <message>
      <source>Label a file…</source>
      <translation>Datei labeln…</translation>
    </message>
    <message>
      <source>Label a pile of texts quickly</source>
      <translation>Viele Texte schnell labeln</translation>
    </message>
    <message>
      <source>Label column</source>
      <translation>Label-Spalte</translation>
    </message>
    <message>
      <source>Label edits</source>
      <translation>Label-Änderungen</translation>
    </message>
    <message>
      <source>Label more texts first.</source>
      <translation>Labeln Sie zuerst mehr Texte.</translation>
    </message>
    <message>
      <source>Label more texts, then start.</source>
      <translation>Labeln Sie mehr Texte und starten Sie dann.</translation>
    </message>
    <message>
      <source>Label names</source>
      <translation>Label-Namen</translation>
    </message>
    <message>
      <source>Label smoothing</source>
      <translation>Label-Glättung</translation>
    </message>
    <message>
      <source>Label some rows: "Label texts" in the window, or fettle suggest, chooses those to start with. If one of these columns does hold the labels, set data.label to it. For prompts with answers, set data.task to chat, and for plain text to language_modeling.</source>
      <translation>Labeln Sie einige Zeilen: „Texte labeln“ im Fenster oder fettle suggest wählt die ersten aus. Enthält eine dieser Spalten doch die Labels, setzen Sie data.label darauf. Für Prompts mit Antworten setzen Sie data.task auf chat, für reinen Text auf language_modeling.</translation>
    </message>
    <message>
      <source>Label texts</source>
      <translation>Texte labeln</translation>
    </message>
    <message>
      <source>Label them, or set data.unlabelled to skip. If the marker is a class of its own, set it to keep.</source>
      <translation>Labeln Sie sie oder setzen Sie data.unlabelled auf skip. Ist die Markierung eine eigene Klasse, setzen Sie die Option auf keep.</translation>
    </message>
    <message>
      <source>Label these texts</source>
      <translation>Diese Texte labeln</translation>
    </message>
    <message>
      <source>Label {file}</source>
      <translation>{file} labeln</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Labels</translation>
    </message>
    <message>
      <source>Labels and tokens were checked before, so this is a bug or a failing card. Run "fettle selftest {device}", and report it with {log}.</source>
      <translation>Labels und Tokens wurden vorher geprüft, es ist also ein Programmfehler oder eine defekte Karte. Führen Sie „fettle selftest {device}“ aus und melden Sie es mit {log}.</translation>
    </message>
    <message>
      <source>Labels in doubt: {suspects} of {rows}.</source>
      <translation>Verdächtige Labels: {suspects} von {rows}.</translation>
    </message>
    <message>
      <source>Labels that go together</source>
      <translation>Gemeinsam auftretende Labels</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Languages</source>
      <translation>Sprachen</translation>
    </message>
    <message>
      <source>Last token</source>
      <translation>Letztes Token</translation>
    </message>
    <message>
      <source>Launch scripts</source>
      <translation>Startskripte</translation>
    </message>
    <message>
      <source>Lay out the map</source>
      <translation>Karte erstellen</translation>
    </message>
    <message>
      <source>Layer-wise decay</source>
      <translation>Schichtweiser Abfall</translation>
    </message>
    <message>
      <source>Laying out the map</source>
      <translation>Karte wird erstellt</translation>
    </message>
    <message>
      <source>Learn as plain text</source>
      <translation>Als reinen Text lernen</translation>
    </message>
    <message>
      <source>Learning from the labels</source>
      <translation>Aus den Labels wird gelernt</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>Lernrate</translation>
    </message>
    <message>
      <source>Learnt nothing</source>
      <translation>Nichts gelernt</translation>
    </message>
    <message>
      <source>Leave an empty line after each sentence, or add a column with its number.</source>
      <translation>Lassen Sie nach jedem Satz eine Leerzeile oder ergänzen Sie eine Spalte mit seiner Nummer.</translation>
    </message>
    <message>
      <source>Leave hardware.cuda_graphs automatic, or choose the sharding none or zero1.</source>
      <translation>Lassen Sie hardware.cuda_graphs auf automatisch oder wählen Sie das Sharding none oder zero1.</translation>
    </message>
    <message>
      <source>Leave hardware.cuda_graphs automatic.</source>
      <translation>Lassen Sie hardware.cuda_graphs auf automatisch.</translation>
    </message>
    <message>
      <source>Leave out --explain.</source>
      <translation>Lassen Sie --explain weg.</translation>
    </message>
    <message>
      <source>Leave out --role.</source>
      <translation>Lassen Sie --role weg.</translation>
    </message>
    <message>
      <source>Leave out --test, or score a file with "fettle evaluate --out" and give that folder.</source>
      <translation>Lassen Sie --test weg oder bewerten Sie eine Datei mit „fettle evaluate --out“ und geben Sie diesen Ordner an.</translation>
    </message>
    <message>
      <source>Leave out ragged rows</source>
      <translation>Überlange Zeilen auslassen</translation>
    </message>
    <message>
      <source>Leaves out rows that have more cells than the header, and dialogues that cannot be read or whose turns are out of order.</source>
      <translation>Lässt Zeilen aus, die mehr Zellen haben als die Kopfzeile, sowie Dialoge, die unlesbar sind oder deren Beiträge in falscher Reihenfolge stehen.</translation>
    </message>
    <message>
      <source>Length (characters)</source>
      <translation>Länge (Zeichen)</translation>
    </message>
    <message>
      <source>Lengths</source>
      <translation>Längen</translation>
    </message>
    <message>
      <source>Lengths need readable data and a model.</source>
      <translation>Für Längen sind lesbare Daten und ein Modell nötig.</translation>
    </message>
    <message>
      <source>Let the run finish, or resume it.</source>
      <translation>Warten Sie das Ende des Laufs ab oder setzen Sie ihn fort.</translation>
    </message>
    <message>
      <source>Let the user and the assistant take turns, and leave out a system turn if the model takes none.</source>
      <translation>Lassen Sie Nutzer und Assistent abwechseln, und lassen Sie den Systembeitrag weg, wenn das Modell keinen annimmt.</translation>
    </message>
    <message>
      <source>LibTorch could not be fetched.</source>
      <translation>LibTorch konnte nicht geladen werden.</translation>
    </message>
    <message>
      <source>LibTorch is ready.</source>
      <translation>LibTorch ist bereit.</translation>
    </message>
    <message>
      <source>LibTorch {version} was not found. Fettle needs that very version.</source>
      <translation>LibTorch {version} wurde nicht gefunden. Fettle braucht genau diese Version.</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>Lizenz</translation>
    </message>
    <message>
      <source>Light or dark</source>
      <translation>Hell oder dunkel</translation>
    </message>
    <message>
      <source>Like bf16, for older cards. A step that overflows is skipped.</source>
      <translation>Wie bf16, für ältere Karten. Ein Schritt mit Überlauf wird übersprungen.</translation>
    </message>
    <message>
      <source>Like “%1”</source>
      <translation>Ähnlich wie „%1“</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>Zeile</translation>
    </message>
    <message>
      <source>Line %1</source>
      <translation>Zeile %1</translation>
    </message>
    <message>
      <source>Line {line} could be the columns' names or a row of data.</source>
      <translation>Zeile {line} könnte die Spaltennamen oder Daten enthalten.</translation>
    </message>
    <message>
      <source>Line {line} does not have exactly one label, and the task is single_label.</source>
      <translation>Zeile {line} hat nicht genau ein Label, die Aufgabe ist aber single_label.</translation>
    </message>
    <message>
      <source>Line {line} has a field that is not right: {name}.</source>
      <translation>Zeile {line} hat ein fehlerhaftes Feld: {name}.</translation>
    </message>
    <message>
      <source>Line {line} has an entity of the type "{type}", which training never has.</source>
      <translation>Zeile {line} hat eine Entität vom Typ „{type}“, der im Training nie vorkommt.</translation>
    </message>
    <message>
      <source>Line {line} has more cells than the limit of {limit}.</source>
      <translation>Zeile {line} hat mehr als die erlaubten {limit} Zellen.</translation>
    </message>
    <message>
      <source>Line {line} has the label "{value}", which the file of label names does not cover.</source>
      <translation>Zeile {line} hat das Label „{value}“, das in der Datei der Label-Namen fehlt.</translation>
    </message>
    <message>
      <source>Line {line} is neither a JSON string with a query nor an object with a "query".</source>
      <translation>Zeile {line} ist weder ein JSON-String mit einer Anfrage noch ein Objekt mit „query“.</translation>
    </message>
    <message>
      <source>Line {line} is neither a JSON string, a list of two, nor an object with a "text".</source>
      <translation>Zeile {line} ist weder ein JSON-String noch eine Liste aus zweien noch ein Objekt mit "text".</translation>
    </message>
    <message>
      <source>Line {line} is not a dialogue that can be read.</source>
      <translation>Zeile {line} ist kein lesbarer Dialog.</translation>
    </message>
    <message>
      <source>Line {line} is not a prompt.</source>
      <translation>Zeile {line} ist kein Prompt.</translation>
    </message>
    <message>
      <source>Line {line} is not valid JSON: {detail}.</source>
      <translation>Zeile {line} ist kein gültiges JSON: {detail}.</translation>
    </message>
    <message>
      <source>Line {line} is not {wanted}.</source>
      <translation>Zeile {line} hat nicht die erwartete Form: {wanted}.</translation>
    </message>
    <message>
      <source>Line {line} sums up the other rows, and is left out.</source>
      <translation>Zeile {line} fasst die anderen Zeilen zusammen und wird ausgelassen.</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>Linear</translation>
    </message>
    <message>
      <source>Lines {lines}</source>
      <translation>Zeilen {lines}</translation>
    </message>
    <message>
      <source>List each GPU once.</source>
      <translation>Führen Sie jede GPU nur einmal auf.</translation>
    </message>
    <message>
      <source>List only GPUs, or only CPU workers.</source>
      <translation>Führen Sie nur GPUs oder nur CPU-Worker auf.</translation>
    </message>
    <message>
      <source>LoRA adapts</source>
      <translation>LoRA-Ziele</translation>
    </message>
    <message>
      <source>LoRA alpha</source>
      <translation>LoRA-Alpha</translation>
    </message>
    <message>
      <source>LoRA rank</source>
      <translation>LoRA-Rang</translation>
    </message>
    <message>
      <source>LoRA trains %1 M.</source>
      <translation>LoRA trainiert %1 Mio.</translation>
    </message>
    <message>
      <source>LoRA's options are given, but model.tuning is full.</source>
      <translation>LoRA-Optionen sind angegeben, doch model.tuning ist full.</translation>
    </message>
    <message>
      <source>Load it in Python, and save the model with save_pretrained().</source>
      <translation>Laden Sie es in Python und speichern Sie das Modell mit save_pretrained().</translation>
    </message>
    <message>
      <source>Loading the model…</source>
      <translation>Modell wird geladen…</translation>
    </message>
    <message>
      <source>Loading…</source>
      <translation>Wird geladen…</translation>
    </message>
    <message>
      <source>Loads the model that the run started from, which takes as much memory again.</source>
      <translation>Lädt das Modell, von dem der Lauf ausging; das braucht noch einmal so viel Speicher.</translation>
    </message>
    <message>
      <source>Log</source>
      <comment>logarithmic scale</comment>
      <translation>Log</translation>
    </message>
    <message>
      <source>Logarithmic scale</source>
      <translation>Logarithmische Skala</translation>
    </message>
    <message>
      <source>Logs</source>
      <translation>Protokolle</translation>
    </message>
    <message>
      <source>Long documents on small cards</source>
      <translation>Lange Dokumente auf kleinen Karten</translation>
    </message>
    <message>
      <source>Long texts and code</source>
      <translation>Lange Texte und Code</translation>
    </message>
    <message>
      <source>Long texts keep</source>
      <translation>Lange Texte behalten</translation>
    </message>
    <message>
      <source>Look at that rank's own output, and check that all machines share the run folder. If it is only slow to start, set FETTLE_JOIN_SECONDS to a longer wait.</source>
      <translation>Sehen Sie in die Ausgabe dieses Rangs und prüfen Sie, ob alle Rechner den Laufordner teilen. Startet er nur langsam, setzen Sie FETTLE_JOIN_SECONDS auf eine längere Wartezeit.</translation>
    </message>
    <message>
      <source>Look at that row, and set data.offsets.</source>
      <translation>Sehen Sie sich diese Zeile an und setzen Sie data.offsets.</translation>
    </message>
    <message>
      <source>Look at the other workers' logs, then at the firewall and MASTER_ADDR.</source>
      <translation>Prüfen Sie die Protokolle der anderen Worker, dann Firewall und MASTER_ADDR.</translation>
    </message>
    <message>
      <source>Look for Xid lines in dmesg, check its cooling and power, and resume on other cards.</source>
      <translation>Suchen Sie in dmesg nach Xid-Zeilen, prüfen Sie Kühlung und Strom und setzen Sie auf anderen Karten fort.</translation>
    </message>
    <message>
      <source>Look for a line break in a text that is not in quotes.</source>
      <translation>Suchen Sie nach einem Zeilenumbruch in einem Text ohne Anführungszeichen.</translation>
    </message>
    <message>
      <source>Look there for a missing or surplus comma, bracket or straight quote.</source>
      <translation>Suchen Sie dort nach fehlenden oder überzähligen Kommas, Klammern oder geraden Anführungszeichen.</translation>
    </message>
    <message>
      <source>Look whether the rows from there on are whole. If they are not, set data.quoting.</source>
      <translation>Prüfen Sie, ob die Zeilen ab dort vollständig sind. Falls nicht, setzen Sie data.quoting.</translation>
    </message>
    <message>
      <source>Look whether the word before belongs to the entity. If it does not, write B in place of I.</source>
      <translation>Prüfen Sie, ob das Wort davor zur Entität gehört. Wenn nicht, schreiben Sie B statt I.</translation>
    </message>
    <message>
      <source>Look whether those spans cover the right words.</source>
      <translation>Prüfen Sie, ob diese Spans die richtigen Wörter abdecken.</translation>
    </message>
    <message>
      <source>Look-up</source>
      <translation>Wortliste</translation>
    </message>
    <message>
      <source>Looking at the model…</source>
      <translation>Modell wird untersucht…</translation>
    </message>
    <message>
      <source>Looking for devices…</source>
      <translation>Geräte werden gesucht…</translation>
    </message>
    <message>
      <source>Looking up the phrases that are tagged in the training rows</source>
      <translation>Nachschlagen der Ausdrücke, die in den Trainingszeilen getaggt sind</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>Verlust</translation>
    </message>
    <message>
      <source>Lower --max-new-tokens, shorten the prompt, or set hardware.precision to bf16 on a GPU.</source>
      <translation>Senken Sie --max-new-tokens, kürzen Sie den Prompt oder setzen Sie auf einer GPU hardware.precision auf bf16.</translation>
    </message>
    <message>
      <source>Lower data.fold, or raise data.folds.</source>
      <translation>Senken Sie data.fold oder erhöhen Sie data.folds.</translation>
    </message>
    <message>
      <source>Lower it to {limit}, or choose a model for long texts, such as ModernBERT.</source>
      <translation>Senken Sie den Wert auf {limit} oder wählen Sie ein Modell für lange Texte, etwa ModernBERT.</translation>
    </message>
    <message>
      <source>Lower model.frozen_layers.</source>
      <translation>Senken Sie model.frozen_layers.</translation>
    </message>
    <message>
      <source>Lowers it</source>
      <translation>Senkt den Wert</translation>
    </message>
    <message>
      <source>Machine</source>
      <translation>Rechner</translation>
    </message>
    <message>
      <source>Machines</source>
      <translation>Rechner</translation>
    </message>
    <message>
      <source>Macro F1</source>
      <translation>Makro-F1</translation>
    </message>
    <message>
      <source>Make it public</source>
      <translation>Öffentlich machen</translation>
    </message>
    <message>
      <source>Make one that may write, in your account's settings on the Hub. Then set HF_TOKEN to it, or run "hf auth login".</source>
      <translation>Erstellen Sie in Ihren Kontoeinstellungen im Hub eines mit Schreibrecht. Setzen Sie dann HF_TOKEN darauf oder führen Sie „hf auth login“ aus.</translation>
    </message>
    <message>
      <source>Makes some classes count more in the loss; balanced favours the rare ones. For a multi-label task they weigh each label's positive rows.</source>
      <translation>Lässt manche Klassen im Verlust stärker zählen; balanced bevorzugt die seltenen. Bei Multi-Label-Aufgaben werden die positiven Zeilen jedes Labels gewichtet.</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>Handbuch</translation>
    </message>
    <message>
      <source>Many classes: intents or topics</source>
      <translation>Viele Klassen: Intents oder Themen</translation>
    </message>
    <message>
      <source>Many pairs share a text, and no step may hold one twice. So a step has {mean} pairs on average, in place of {batch_size}.</source>
      <translation>Viele Paare teilen sich einen Text, und kein Schritt darf einen doppelt enthalten. Daher hat ein Schritt im Mittel {mean} Paare statt {batch_size}.</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Karte</translation>
    </message>
    <message>
      <source>Map of the texts</source>
      <translation>Karte der Texte</translation>
    </message>
    <message>
      <source>Margin</source>
      <translation>Abstand</translation>
    </message>
    <message>
      <source>Mask %1: %2</source>
      <translation>Maske %1: %2</translation>
    </message>
    <message>
      <source>Masked share</source>
      <translation>Maskierter Anteil</translation>
    </message>
    <message>
      <source>Maximum length</source>
      <translation>Maximale Länge</translation>
    </message>
    <message>
      <source>Maximum of the tokens</source>
      <translation>Maximum der Tokens</translation>
    </message>
    <message>
      <source>Mean and spread over seeds</source>
      <translation>Mittel und Streuung über Seeds</translation>
    </message>
    <message>
      <source>Mean error</source>
      <translation>Mittlerer Fehler</translation>
    </message>
    <message>
      <source>Mean of the tokens</source>
      <translation>Mittel der Tokens</translation>
    </message>
    <message>
      <source>Mean squared error</source>
      <translation>Mittl. quadr. Fehler</translation>
    </message>
    <message>
      <source>Mean value</source>
      <translation>Mittelwert</translation>
    </message>
    <message>
      <source>Median value</source>
      <translation>Median</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Speicher</translation>
    </message>
    <message>
      <source>Memory per device</source>
      <translation>Speicher je Gerät</translation>
    </message>
    <message>
      <source>Memory ran out at step {step}, so micro-batches now hold at most {tokens} tokens.</source>
      <translation>In Schritt {step} ging der Speicher aus, daher fassen Mikro-Batches nun höchstens {tokens} Tokens.</translation>
    </message>
    <message>
      <source>Memory ran out for a single answer.</source>
      <translation>Der Speicher reichte nicht einmal für eine einzelne Antwort.</translation>
    </message>
    <message>
      <source>Memory ran out, with nothing left to split: {detail}</source>
      <translation>Der Speicher ist voll, und nichts lässt sich mehr aufteilen: {detail}</translation>
    </message>
    <message>
      <source>Mend it, or give another template as model.chat_template.</source>
      <translation>Korrigieren Sie sie oder geben Sie eine andere Vorlage als model.chat_template an.</translation>
    </message>
    <message>
      <source>Mend or remove such rows. Their answers are empty, and count as wrong where they are scored.</source>
      <translation>Korrigieren oder entfernen Sie solche Zeilen. Ihre Antworten sind leer und zählen bei einer Bewertung als falsch.</translation>
    </message>
    <message>
      <source>Mend or remove that line.</source>
      <translation>Korrigieren oder entfernen Sie diese Zeile.</translation>
    </message>
    <message>
      <source>Mend those rows to have them trained on.</source>
      <translation>Korrigieren Sie diese Zeilen, um mit ihnen zu trainieren.</translation>
    </message>
    <message>
      <source>Mend those rows, or give another template as model.chat_template. If their turns are out of order, data.skip_ragged leaves them out.</source>
      <translation>Korrigieren Sie diese Zeilen oder geben Sie eine andere Vorlage als model.chat_template an. Stehen ihre Beiträge in falscher Reihenfolge, lässt data.skip_ragged sie aus.</translation>
    </message>
    <message>
      <source>Mend those rows, or set data.unlabelled to skip.</source>
      <translation>Korrigieren Sie diese Zeilen oder setzen Sie data.unlabelled auf skip.</translation>
    </message>
    <message>
      <source>Mend what is marked in red, then start.</source>
      <translation>Erst das rot Markierte beheben, dann starten.</translation>
    </message>
    <message>
      <source>Mend what the trials report, or allow more minutes.</source>
      <translation>Beheben Sie, was die Versuche melden, oder erlauben Sie mehr Minuten.</translation>
    </message>
    <message>
      <source>Merge it with its base: load it with peft, then call merge_and_unload() and save_pretrained().</source>
      <translation>Vereinen Sie ihn mit seinem Basismodell: Laden Sie ihn mit peft und rufen Sie dann merge_and_unload() und save_pretrained() auf.</translation>
    </message>
    <message>
      <source>Merge look-alike labels</source>
      <translation>Ähnliche Labels vereinen</translation>
    </message>
    <message>
      <source>Merge them</source>
      <translation>Zusammenführen</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>Nachricht</translation>
    </message>
    <message>
      <source>Micro F1</source>
      <translation>Mikro-F1</translation>
    </message>
    <message>
      <source>Micro-batch tokens</source>
      <translation>Mikro-Batch-Tokens</translation>
    </message>
    <message>
      <source>Minimum confidence</source>
      <translation>Mindestkonfidenz</translation>
    </message>
    <message>
      <source>Mining hard negatives…</source>
      <translation>Hard Negatives werden gesucht…</translation>
    </message>
    <message>
      <source>Minutes</source>
      <translation>Minuten</translation>
    </message>
    <message>
      <source>Minutes after which a checkpoint is saved; 0 for never. Stopping always saves one.</source>
      <translation>Minuten, nach denen ein Checkpoint gespeichert wird; 0 für nie. Beim Stoppen wird immer einer gespeichert.</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Übersehen</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Mistakes</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Mistakes: %1</source>
      <translation>Fehler: %1</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>Monat zuerst</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>Weitere Optionen</translation>
    </message>
    <message>
      <source>Most confused</source>
      <translation>Oft verwechselt</translation>
    </message>
    <message>
      <source>Move the selected runs, with their models, to the trash? Running ones stay.</source>
      <translation>Die gewählten Läufe samt Modellen in den Papierkorb verschieben? Laufende bleiben.</translation>
    </message>
    <message>
      <source>Move this to the trash, with all its runs and their models?</source>
      <translation>Dies samt allen Läufen und ihren Modellen in den Papierkorb verschieben?</translation>
    </message>
    <message>
      <source>Move to the trash</source>
      <translation>In den Papierkorb</translation>
    </message>
    <message>
      <source>Multi-label</source>
      <translation>Mehrere Labels</translation>
    </message>
    <message>
      <source>Multiplies an embedding model's similarities before the softmax; it is one over the temperature. Automatic: 20, or 1 for a model that compares unnormalized vectors by their dot product.</source>
      <translation>Multipliziert die Ähnlichkeiten eines Embedding-Modells vor dem Softmax; der Kehrwert der Temperatur. Automatisch: 20, oder 1 bei einem Modell, das nicht normierte Vektoren per Skalarprodukt vergleicht.</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Name a checkpoint, such as {model}.</source>
      <translation>Nennen Sie einen Checkpoint, etwa {model}.</translation>
    </message>
    <message>
      <source>Name a fine-tuned model on the Hub or in a folder, and a file with labels. The scores appear here.</source>
      <translation>Nennen Sie ein feingetuntes Modell vom Hub oder aus einem Ordner und eine Datei mit Labels. Die Werte erscheinen hier.</translation>
    </message>
    <message>
      <source>Name an embedding model or a reranker, or say which it is by setting data.task.</source>
      <translation>Nennen Sie ein Embedding-Modell oder einen Reranker, oder geben Sie mit data.task an, was es ist.</translation>
    </message>
    <message>
      <source>Name at least two classes. Fettle then shows the texts to label.</source>
      <translation>Nennen Sie mindestens zwei Klassen. Fettle zeigt dann die Texte zum Labeln.</translation>
    </message>
    <message>
      <source>Name both columns, with --text and --text-pair.</source>
      <translation>Nennen Sie beide Spalten, mit --text und --text-pair.</translation>
    </message>
    <message>
      <source>Name for the current set-up</source>
      <translation>Name für das aktuelle Setup</translation>
    </message>
    <message>
      <source>Name that folder: {model}.</source>
      <translation>Nennen Sie diesen Ordner: {model}.</translation>
    </message>
    <message>
      <source>Name the classes and label some texts, on the Labels page.</source>
      <translation>Nennen Sie auf der Seite „Labels“ die Klassen und labeln Sie einige Texte.</translation>
    </message>
    <message>
      <source>Name the classes, and Fettle asks about the texts that teach it most.</source>
      <translation>Nennen Sie die Klassen, und Fettle fragt nach den Texten, aus denen es am meisten lernt.</translation>
    </message>
    <message>
      <source>Name the prompt's column in data.text, or let both texts start with the same prompt. Or turn on data.skip_ragged to leave those rows out.</source>
      <translation>Nennen Sie die Spalte des Prompts in data.text oder lassen Sie beide Texte mit demselben Prompt beginnen. Oder schalten Sie data.skip_ragged ein, um diese Zeilen auszulassen.</translation>
    </message>
    <message>
      <source>Name the two in data.label, the chosen one first.</source>
      <translation>Nennen Sie beide in data.label, die gewählte zuerst.</translation>
    </message>
    <message>
      <source>Names, products or personal data in texts</source>
      <translation>Namen, Produkte oder persönliche Daten in Texten</translation>
    </message>
    <message>
      <source>New label</source>
      <translation>Neues Label</translation>
    </message>
    <message>
      <source>New run</source>
      <translation>Neuer Lauf</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Nein</translation>
    </message>
    <message>
      <source>No NVIDIA GPU was found. On a CPU, one worker is usually the fastest, since it uses every core.</source>
      <translation>Keine NVIDIA-GPU gefunden. Auf einer CPU ist ein Worker meist am schnellsten, da er alle Kerne nutzt.</translation>
    </message>
    <message>
      <source>No column holds spans, or a tag for each word. The file's columns are: {listed}.</source>
      <translation>Keine Spalte enthält Spans oder ein Tag je Wort. Die Spalten der Datei sind: {listed}.</translation>
    </message>
    <message>
      <source>No column looks right for {option}. The file's columns are: {listed}.</source>
      <translation>Keine Spalte scheint zu {option} zu passen. Die Spalten der Datei sind: {listed}.</translation>
    </message>
    <message>
      <source>No connection to %1. The run will be told to stop once the connection is back.</source>
      <translation>Keine Verbindung zu %1. Der Stopp wird übermittelt, sobald sie wieder steht.</translation>
    </message>
    <message>
      <source>No connection to %1. This page catches up once the connection is back.</source>
      <translation>Keine Verbindung zu %1. Diese Seite wird aktualisiert, sobald sie wieder steht.</translation>
    </message>
    <message>
      <source>No cut-off leaves at least %1 rows with that share right.</source>
      <translation>Kein Grenzwert lässt mindestens %1 Zeilen übrig, von denen dieser Anteil richtig ist.</translation>
    </message>
    <message>
      <source>No cut-off leaves at least {fewest} of the {rows} rows with {percent} % of them right.</source>
      <translation>Kein Grenzwert lässt mindestens {fewest} der {rows} Zeilen übrig, von denen {percent} % richtig sind.</translation>
    </message>
    <message>
      <source>No entity there</source>
      <translation>Dort keine Entität</translation>
    </message>
    <message>
      <source>No format can hold this model. It can still be served and uploaded.</source>
      <translation>Kein Format kann dieses Modell aufnehmen. Bereitstellen und hochladen lässt es sich trotzdem.</translation>
    </message>
    <message>
      <source>No job has been started</source>
      <translation>Noch kein Job gestartet</translation>
    </message>
    <message>
      <source>No label</source>
      <translation>Kein Label</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>Kein Limit</translation>
    </message>
    <message>
      <source>No model has been scored</source>
      <translation>Noch kein Modell bewertet</translation>
    </message>
    <message>
      <source>No prediction</source>
      <translation>Keine Vorhersage</translation>
    </message>
    <message>
      <source>No query has a passage that could be trained on or found.</source>
      <translation>Keine Anfrage hat eine Passage, die sich trainieren oder finden ließe.</translation>
    </message>
    <message>
      <source>No reading</source>
      <translation>Kein Messwert</translation>
    </message>
    <message>
      <source>No results to show</source>
      <translation>Keine Ergebnisse vorhanden</translation>
    </message>
    <message>
      <source>No row ends in an answer of the assistant, so there is nothing to set generated answers against.</source>
      <translation>Keine Zeile endet mit einer Antwort des Assistenten, also lassen sich erzeugte Antworten mit nichts vergleichen.</translation>
    </message>
    <message>
      <source>No row has a confidence of %1 or more.</source>
      <translation>Keine Zeile hat eine Konfidenz von %1 oder mehr.</translation>
    </message>
    <message>
      <source>No row has a label yet.</source>
      <translation>Noch hat keine Zeile ein Label.</translation>
    </message>
    <message>
      <source>No row has the label %1.</source>
      <translation>Keine Zeile hat das Label %1.</translation>
    </message>
    <message>
      <source>No row has the label 0, which "{name}" is taken to name. The names may be counted from 1.</source>
      <translation>Keine Zeile hat das Label 0, als dessen Name „{name}“ gilt. Vielleicht werden die Namen ab 1 gezählt.</translation>
    </message>
    <message>
      <source>No row is left for validation. A label's only row is never held out.</source>
      <translation>Für die Validierung bleibt keine Zeile. Die einzige Zeile eines Labels wird nie zurückgehalten.</translation>
    </message>
    <message>
      <source>No row of this export has a label that can be used.</source>
      <translation>Keine Zeile dieses Exports hat ein brauchbares Label.</translation>
    </message>
    <message>
      <source>No row that is trained on has an entity.</source>
      <translation>Keine Trainingszeile hat eine Entität.</translation>
    </message>
    <message>
      <source>No rows</source>
      <translation>Keine Zeilen</translation>
    </message>
    <message>
      <source>No run is clearly better than "{first}". For "{other}", {metric} is {own} against {base} on {rows} rows, which could be chance.</source>
      <translation>Kein Lauf ist klar besser als „{first}“. Für „{other}“ liegt {metric} auf {rows} Zeilen bei {own} gegenüber {base}, das kann Zufall sein.</translation>
    </message>
    <message>
      <source>No run matches</source>
      <translation>Kein Lauf passt</translation>
    </message>
    <message>
      <source>No runs yet</source>
      <translation>Noch keine Läufe</translation>
    </message>
    <message>
      <source>No set-up has a name yet</source>
      <translation>Noch kein Setup hat einen Namen</translation>
    </message>
    <message>
      <source>No step has a wrong passage to tell the right one from.</source>
      <translation>Kein Schritt hat eine falsche Passage, von der sich die richtige unterscheiden ließe.</translation>
    </message>
    <message>
      <source>No text is left to guess.</source>
      <translation>Kein Text ist mehr vorherzusagen.</translation>
    </message>
    <message>
      <source>No token of any answer is left in {count} {count|row|rows}, from line {line} on, so there is nothing to learn or to measure.</source>
      <translation>In {count} {count|Zeile|Zeilen} ab Zeile {line} bleibt kein Token einer Antwort übrig, also gibt es nichts zu lernen oder zu messen.</translation>
    </message>
    <message>
      <source>No trial did better than the default settings.</source>
      <translation>Kein Versuch war besser als die Standardeinstellungen.</translation>
    </message>
    <message>
      <source>No trial got as far as a score.</source>
      <translation>Kein Versuch kam bis zu einer Bewertung.</translation>
    </message>
    <message>
      <source>No trial has a score yet</source>
      <translation>Noch kein Versuch bewertet</translation>
    </message>
    <message>
      <source>No word from rank {ranks} for {seconds} s.</source>
      <translation>Seit {seconds} s keine Nachricht von Rang {ranks}.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Keine</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>Noch keine</translation>
    </message>
    <message>
      <source>Not a candidate</source>
      <translation>Kein Kandidat</translation>
    </message>
    <message>
      <source>Not audited</source>
      <translation>Nicht geprüft</translation>
    </message>
    <message>
      <source>Not connected</source>
      <translation>Nicht verbunden</translation>
    </message>
    <message>
      <source>Not downloaded yet. Starting the run does that too.</source>
      <translation>Noch nicht heruntergeladen. Das geschieht auch beim Start des Laufs.</translation>
    </message>
    <message>
      <source>Not finished</source>
      <translation>Nicht abgeschlossen</translation>
    </message>
    <message>
      <source>Not in doubt</source>
      <translation>Unverdächtig</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>Unbekannt</translation>
    </message>
    <message>
      <source>Not loaded</source>
      <translation>Nicht geladen</translation>
    </message>
    <message>
      <source>Not on this page</source>
      <translation>Nicht auf dieser Seite</translation>
    </message>
    <message>
      <source>Not running</source>
      <translation>Läuft nicht</translation>
    </message>
    <message>
      <source>Not set</source>
      <translation>Nicht gesetzt</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Notiz</translation>
    </message>
    <message>
      <source>Nothing has these words.</source>
      <translation>Nichts enthält diese Wörter.</translation>
    </message>
    <message>
      <source>Nothing is lost unless it keeps happening. Then check the free memory and the model's files.</source>
      <translation>Solange es sich nicht wiederholt, geht nichts verloren. Andernfalls prüfen Sie den freien Speicher und die Dateien des Modells.</translation>
    </message>
    <message>
      <source>Nothing is lost, and nothing needs to be done.</source>
      <translation>Nichts geht verloren, und es ist nichts zu tun.</translation>
    </message>
    <message>
      <source>Nothing is lost. To give the model more context at a time, raise model.max_length if it allows that.</source>
      <translation>Nichts geht verloren. Für mehr Kontext auf einmal erhöhen Sie model.max_length, soweit das Modell es erlaubt.</translation>
    </message>
    <message>
      <source>Nothing is lost. Unless memory ran out, please report this with the output of "fettle selftest {device}".</source>
      <translation>Nichts geht verloren. Sofern nicht der Speicher ausging, melden Sie das bitte mit der Ausgabe von „fettle selftest {device}“.</translation>
    </message>
    <message>
      <source>Nothing is sent until you have seen the files and pressed Upload.</source>
      <translation>Nichts wird gesendet, bevor Sie die Dateien gesehen und „Hochladen“ gedrückt haben.</translation>
    </message>
    <message>
      <source>Nothing needs doing: Fettle evaluates after each epoch and keeps the best model.</source>
      <translation>Nichts zu tun: Fettle wertet nach jeder Epoche aus und behält das beste Modell.</translation>
    </message>
    <message>
      <source>Nothing needs doing: the step was run again with the same rows.</source>
      <translation>Nichts zu tun: Der Schritt wurde mit denselben Zeilen wiederholt.</translation>
    </message>
    <message>
      <source>Nothing needs to be done, unless the same name means something else to the model.</source>
      <translation>Es ist nichts zu tun, es sei denn, derselbe Name bedeutet für das Modell etwas anderes.</translation>
    </message>
    <message>
      <source>Nothing needs to be done.</source>
      <translation>Es ist nichts zu tun.</translation>
    </message>
    <message>
      <source>Nothing says which words make a sentence, so a sentence was taken to end at each . ! or ?</source>
      <translation>Nichts gibt an, welche Wörter einen Satz bilden, daher endet ein Satz bei jedem . ! oder ?</translation>
    </message>
    <message>
      <source>Nothing to draw yet</source>
      <translation>Noch nichts zu zeigen</translation>
    </message>
    <message>
      <source>Nothing was uploaded, as it was not confirmed.</source>
      <translation>Nichts wurde hochgeladen, da die Bestätigung fehlte.</translation>
    </message>
    <message>
      <source>Nothing wrong was found.</source>
      <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
      <source>ONNX Runtime was not found, so the written weights were run in Fettle. That does not run the file's graph.</source>
      <translation>ONNX Runtime wurde nicht gefunden, daher wurden die geschriebenen Gewichte in Fettle ausgeführt. Der Graph der Datei läuft dabei nicht.</translation>
    </message>
    <message>
      <source>ONNX Runtime {version} could not run the converted model: {detail}</source>
      <translation>ONNX Runtime {version} konnte das konvertierte Modell nicht ausführen: {detail}</translation>
    </message>
    <message>
      <source>ONNX, 8 bits</source>
      <translation>ONNX, 8 Bit</translation>
    </message>
    <message>
      <source>Of a text beyond {limit} tokens, the model reads both ends, but the saved tokenizer keeps only the start. Such texts would get other answers.</source>
      <translation>Von einem Text mit mehr als {limit} Tokens liest das Modell beide Enden, der gespeicherte Tokenizer behält aber nur den Anfang. Solche Texte bekämen andere Antworten.</translation>
    </message>
    <message>
      <source>Of the sheets {sheets}, "{sheet}" has the most rows and was read.</source>
      <translation>Von den Blättern {sheets} hat „{sheet}“ die meisten Zeilen und wurde gelesen.</translation>
    </message>
    <message>
      <source>Of the tables {names}, "{name}" was read.</source>
      <translation>Von den Tabellen {names} wurde „{name}“ gelesen.</translation>
    </message>
    <message>
      <source>Offer the skipped texts again</source>
      <translation>Übersprungene Texte erneut anbieten</translation>
    </message>
    <message>
      <source>Offload the optimizer</source>
      <translation>Optimierer auslagern</translation>
    </message>
    <message>
      <source>On %1</source>
      <translation>Auf %1</translation>
    </message>
    <message>
      <source>On %1, Slurm job %2 is in the queue</source>
      <translation>Auf %1 steht Slurm-Job %2 in der Warteschlange</translation>
    </message>
    <message>
      <source>On %1, Slurm job %2 is number %3 in the queue</source>
      <translation>Auf %1 steht Slurm-Job %2 auf Platz %3 der Warteschlange</translation>
    </message>
    <message>
      <source>On %1, as Slurm job %2</source>
      <translation>Auf %1, als Slurm-Job %2</translation>
    </message>
    <message>
      <source>On other hardware, a few of them may differ from those of the earlier steps.</source>
      <translation>Auf anderer Hardware können einige davon von denen der früheren Schritte abweichen.</translation>
    </message>
    <message>
      <source>Once the run has completed or been stopped, you can convert its model, serve it and upload it here.</source>
      <translation>Sobald der Lauf abgeschlossen oder gestoppt ist, können Sie sein Modell hier konvertieren, bereitstellen und hochladen.</translation>
    </message>
    <message>
      <source>Once the run has ended, its scores appear here by column and by text length.</source>
      <translation>Nach dem Ende des Laufs erscheinen hier seine Werte nach Spalte und Textlänge.</translation>
    </message>
    <message>
      <source>One entry per worker; two cpu entries are two workers. Automatic: the free GPUs that are estimated to be fastest, else one CPU worker.</source>
      <translation>Ein Eintrag je Worker; zweimal cpu ergibt zwei Worker. Automatisch: die freien GPUs, die laut Schätzung am schnellsten sind, sonst ein CPU-Worker.</translation>
    </message>
    <message>
      <source>Only hardware options can, and the paths of data or a model that have moved. For other changes, start a new run, with this one's model folder as its model if you like.</source>
      <translation>Ändern lassen sich nur Hardware-Optionen und die Pfade verschobener Daten oder Modelle. Starten Sie für andere Änderungen einen neuen Lauf, auf Wunsch mit dem Modellordner dieses Laufs als Modell.</translation>
    </message>
    <message>
      <source>Only skipped texts are left.</source>
      <translation>Nur übersprungene Texte sind übrig.</translation>
    </message>
    <message>
      <source>Only {count} different {count|text is|texts are} left to label.</source>
      <translation>Nur noch {count} {count|Text ist|verschiedene Texte sind} zu labeln.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Open a run or a folder…</source>
      <translation>Lauf oder Ordner öffnen…</translation>
    </message>
    <message>
      <source>Open a run…</source>
      <translation>Lauf öffnen…</translation>
    </message>
    <message>
      <source>Open a set-up</source>
      <translation>Setup öffnen</translation>
    </message>
    <message>
      <source>Open folder</source>
      <translation>Ordner öffnen</translation>
    </message>
    <message>
      <source>Open in a browser</source>
      <translation>Im Browser öffnen</translation>
    </message>
    <message>
      <source>Open in the inspector</source>
      <translation>Im Inspektor öffnen</translation>
    </message>
    <message>
      <source>Open it again.</source>
      <translation>Öffnen Sie sie erneut.</translation>
    </message>
    <message>
      <source>Open recent</source>
      <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
      <source>Open the winner</source>
      <translation>Sieger öffnen</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>Öffnen…</translation>
    </message>
    <message>
      <source>Optimizer</source>
      <translation>Optimierer</translation>
    </message>
    <message>
      <source>Option</source>
      <translation>Option</translation>
    </message>
    <message>
      <source>Other columns</source>
      <translation>Übrige Spalten</translation>
    </message>
    <message>
      <source>Other machines can reach {address}, so the server needs a token.</source>
      <translation>Andere Rechner können {address} erreichen, daher braucht der Server ein Token.</translation>
    </message>
    <message>
      <source>Other models to try</source>
      <translation>Weitere Modelle zum Testen</translation>
    </message>
    <message>
      <source>Other programs are using {devices}, and the free GPUs are not enough for the run. It may be slower than estimated, or run out of memory.</source>
      <translation>Andere Programme nutzen {devices}, und die freien GPUs reichen für den Lauf nicht aus. Er kann langsamer sein als geschätzt, oder der Speicher kann ausgehen.</translation>
    </message>
    <message>
      <source>Other programs are using {devices}, so the run leaves {count|it|them} alone.</source>
      <translation>Andere Programme nutzen {devices}, daher verzichtet der Lauf auf diese {count|GPU|GPUs}.</translation>
    </message>
    <message>
      <source>Other values</source>
      <translation>Übrige Werte</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>Deckung</translation>
    </message>
    <message>
      <source>Overrides the rate wherever the model has dropout; 0 turns dropout off.</source>
      <translation>Ersetzt die Rate überall, wo das Modell Dropout hat; 0 schaltet Dropout ab.</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>Pakete</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Seiten</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>Parameter</translation>
    </message>
    <message>
      <source>Partition</source>
      <translation>Partition</translation>
    </message>
    <message>
      <source>Partly trained</source>
      <translation>Teils trainiert</translation>
    </message>
    <message>
      <source>Pass --out with a folder that they all share.</source>
      <translation>Geben Sie mit --out einen Ordner an, den alle teilen.</translation>
    </message>
    <message>
      <source>Pass them to Trainer as flags.</source>
      <translation>Übergeben Sie sie als Flags an Trainer.</translation>
    </message>
    <message>
      <source>Pass them to llama.cpp as stop strings. The Modelfile has them all.</source>
      <translation>Übergeben Sie sie als Stoppsequenzen. Das Modelfile enthält sie alle.</translation>
    </message>
    <message>
      <source>Passage</source>
      <translation>Passage</translation>
    </message>
    <message>
      <source>Passage prompt</source>
      <translation>Passagen-Prompt</translation>
    </message>
    <message>
      <source>Passages</source>
      <translation>Passagen</translation>
    </message>
    <message>
      <source>Passages to validate on</source>
      <translation>Validierungspassagen</translation>
    </message>
    <message>
      <source>Passes over the training rows. Automatic: 3, or up to 20 so that a small dataset gets about 200 steps (8 and 100 with the recipe head_first; 1,200 steps for entities). For search models and language models it is 1, or as many as give about 60 and 100 steps.</source>
      <translation>Durchgänge durch die Trainingszeilen. Automatisch: 3, oder bis zu 20, damit ein kleiner Datensatz etwa 200 Schritte erhält (8 und 100 mit dem Rezept head_first; 1.200 Schritte bei Entitäten). Für Suchmodelle und Sprachmodelle 1, oder so viele, dass es etwa 60 bzw. 100 Schritte ergibt.</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>Einfügen</translation>
    </message>
    <message>
      <source>Patience</source>
      <translation>Geduld</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Pausiert</translation>
    </message>
    <message>
      <source>Per label</source>
      <translation>Je Label</translation>
    </message>
    <message>
      <source>Perplexity</source>
      <translation>Perplexität</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Ort</translation>
    </message>
    <message>
      <source>Place of the right one</source>
      <translation>Platz der richtigen</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>Reiner Text</translation>
    </message>
    <message>
      <source>Plain text, even on a CPU</source>
      <translation>Reiner Text, auch auf CPUs</translation>
    </message>
    <message>
      <source>Plan for other cards</source>
      <translation>Für andere Karten planen</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>Punkt</translation>
    </message>
    <message>
      <source>Point at a text to read it. Draw around texts to choose them.</source>
      <translation>Zeigen Sie auf einen Text, um ihn zu lesen. Umkreisen Sie Texte, um sie zu wählen.</translation>
    </message>
    <message>
      <source>Pooling</source>
      <translation>Pooling</translation>
    </message>
    <message>
      <source>Port</source>
      <translation>Port</translation>
    </message>
    <message>
      <source>Port {port} of {address} cannot be opened: {reason}.</source>
      <translation>Port {port} von {address} lässt sich nicht öffnen: {reason}.</translation>
    </message>
    <message>
      <source>Power</source>
      <translation>Leistung</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Zahlenformat</translation>
    </message>
    <message>
      <source>Precision</source>
      <comment>metric</comment>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Predict a score</source>
      <translation>Einen Wert vorhersagen</translation>
    </message>
    <message>
      <source>Predict the remaining rows to another file, or start again.</source>
      <translation>Schreiben Sie die Vorhersagen der übrigen Zeilen in eine andere Datei oder beginnen Sie neu.</translation>
    </message>
    <message>
      <source>Predicted</source>
      <translation>Vorhersage</translation>
    </message>
    <message>
      <source>Predicting…</source>
      <translation>Vorhersage…</translation>
    </message>
    <message>
      <source>Prediction</source>
      <translation>Vorhersage</translation>
    </message>
    <message>
      <source>Prediction ended early. The first {rows|row is|# rows are} in {path}.</source>
      <translation>Die Vorhersage endete vorzeitig. Die {rows|erste Zeile steht|ersten # Zeilen stehen} in {path}.</translation>
    </message>
    <message>
      <source>Preference tuning needs a column of chosen answers and one of rejected answers. The file's columns are: {listed}.</source>
      <translation>Präferenz-Tuning braucht eine Spalte mit gewählten und eine mit abgelehnten Antworten. Die Spalten der Datei sind: {listed}.</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Präferenzen</translation>
    </message>
    <message>
      <source>Prepare a run on {file}</source>
      <translation>Lauf mit {file} vorbereiten</translation>
    </message>
    <message>
      <source>Prepare runs on {file}</source>
      <translation>Läufe auf {file} vorbereiten</translation>
    </message>
    <message>
      <source>Probably %1 to %2 %, judged on %3 labels</source>
      <translation>Wohl %1 bis %2 %, gemessen an %3 Labels</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <source>Prompt</source>
      <translation>Prompt</translation>
    </message>
    <message>
      <source>Prompt or messages</source>
      <translation>Prompt oder Nachrichten</translation>
    </message>
    <message>
      <source>Prompts to watch</source>
      <translation>Beobachtete Prompts</translation>
    </message>
    <message>
      <source>Put a JSON list of messages on each line, each message with a role and a content.</source>
      <translation>Schreiben Sie in jede Zeile eine JSON-Liste von Nachrichten, jede mit role und content.</translation>
    </message>
    <message>
      <source>Put a long random text in FETTLE_SERVE_TOKEN, or in a file for --token-file.</source>
      <translation>Schreiben Sie einen langen Zufallstext in FETTLE_SERVE_TOKEN oder in eine Datei für --token-file.</translation>
    </message>
    <message>
      <source>Put any system turn first, and let the user and the assistant take turns. Or turn on data.skip_ragged to leave those rows out.</source>
      <translation>Stellen Sie einen Systembeitrag an den Anfang und lassen Sie Nutzer und Assistent abwechseln. Oder schalten Sie data.skip_ragged ein, um diese Zeilen auszulassen.</translation>
    </message>
    <message>
      <source>Put each dialogue in one row, as a list of messages or as a prompt and its answer.</source>
      <translation>Schreiben Sie jeden Dialog in eine Zeile, als Liste von Nachrichten oder als Prompt mit Antwort.</translation>
    </message>
    <message>
      <source>Put each text in double quotes, on a line of its own.</source>
      <translation>Setzen Sie jeden Text in doppelten Anführungszeichen in eine eigene Zeile.</translation>
    </message>
    <message>
      <source>Put quotes around texts that hold the separator, or leave these rows out with data.skip_ragged.</source>
      <translation>Setzen Sie Texte mit dem Trennzeichen in Anführungszeichen oder lassen Sie diese Zeilen mit data.skip_ragged aus.</translation>
    </message>
    <message>
      <source>Put quotes around texts that hold the separator.</source>
      <translation>Setzen Sie Texte, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
      <source>Put quotes around words that hold the separator.</source>
      <translation>Setzen Sie Wörter, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
      <source>Put the data file back as it was, or score it again.</source>
      <translation>Stellen Sie die Datendatei wieder her oder bewerten Sie sie erneut.</translation>
    </message>
    <message>
      <source>Put the earlier files back, or start a new run.</source>
      <translation>Stellen Sie die früheren Dateien wieder her oder starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
      <source>Put the earlier value back, or start a new run with the new one.</source>
      <translation>Stellen Sie den früheren Wert wieder her oder starten Sie mit dem neuen einen neuen Lauf.</translation>
    </message>
    <message>
      <source>Put the file back as it was, or score it again with "fettle evaluate --out".</source>
      <translation>Stellen Sie die Datei wieder her oder bewerten Sie sie erneut mit „fettle evaluate --out“.</translation>
    </message>
    <message>
      <source>Put the file back as it was: {path}.</source>
      <translation>Stellen Sie die Datei wieder her, wie sie war: {path}.</translation>
    </message>
    <message>
      <source>Put the file back from a backup, or start a new run. If you remove {path}, a resume starts from the first step.</source>
      <translation>Stellen Sie die Datei aus einer Sicherung wieder her oder starten Sie einen neuen Lauf. Entfernen Sie {path}, so beginnt das Fortsetzen beim ersten Schritt.</translation>
    </message>
    <message>
      <source>Put the model's folder back where it was, or fetch it if it is still on a host.</source>
      <translation>Legen Sie den Ordner des Modells an seinen alten Ort zurück oder holen Sie ihn, falls er noch auf einem Host liegt.</translation>
    </message>
    <message>
      <source>Put the texts into one table, or copy the folder to the host and train there.</source>
      <translation>Fassen Sie die Texte in einer Tabelle zusammen oder kopieren Sie den Ordner auf den Host und trainieren Sie dort.</translation>
    </message>
    <message>
      <source>Put the tokenizer that this model was trained with into its folder.</source>
      <translation>Legen Sie den Tokenizer, mit dem das Modell trainiert wurde, in dessen Ordner.</translation>
    </message>
    <message>
      <source>Put your key on it with "ssh-copy-id {host}", or unlock the key with "ssh-add". If the host asks for a password or a code, run "fettle connect {host}" in a terminal.</source>
      <translation>Hinterlegen Sie dort Ihren Schlüssel mit „ssh-copy-id {host}“ oder entsperren Sie ihn mit „ssh-add“. Fragt der Host nach einem Passwort oder Code, führen Sie „fettle connect {host}“ in einem Terminal aus.</translation>
    </message>
    <message>
      <source>Quantization</source>
      <translation>Quantisierung</translation>
    </message>
    <message>
      <source>Queries</source>
      <translation>Anfragen</translation>
    </message>
    <message>
      <source>Queries, worst first</source>
      <translation>Anfragen, schlechteste zuerst</translation>
    </message>
    <message>
      <source>Query</source>
      <translation>Anfrage</translation>
    </message>
    <message>
      <source>Query prompt</source>
      <translation>Anfrage-Prompt</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>Warteschlange</translation>
    </message>
    <message>
      <source>Queue on %1</source>
      <translation>Warteschlange auf %1</translation>
    </message>
    <message>
      <source>Queued</source>
      <translation>Wartet</translation>
    </message>
    <message>
      <source>Quick audit</source>
      <translation>Schnell prüfen</translation>
    </message>
    <message>
      <source>Quick audit of {file}</source>
      <translation>Schnelle Prüfung von {file}</translation>
    </message>
    <message>
      <source>Quick, even on a CPU</source>
      <translation>Schnell, auch auf CPUs</translation>
    </message>
    <message>
      <source>Quick, many languages</source>
      <translation>Schnell, viele Sprachen</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <source>Quoting</source>
      <translation>Maskierung</translation>
    </message>
    <message>
      <source>Raise --max-new-tokens if the model has room for more. An answer that never ends may need more training.</source>
      <translation>Erhöhen Sie --max-new-tokens, wenn das Modell Platz für mehr hat. Endet eine Antwort nie, braucht es vielleicht mehr Training.</translation>
    </message>
    <message>
      <source>Raise it.</source>
      <translation>Erhöhen Sie den Wert.</translation>
    </message>
    <message>
      <source>Raise model.max_length where the model allows it, or choose with model.truncation which part is kept.</source>
      <translation>Erhöhen Sie model.max_length, soweit das Modell es erlaubt, oder wählen Sie mit model.truncation, welcher Teil bleibt.</translation>
    </message>
    <message>
      <source>Raise model.max_length where the model allows it, or shorten those rows. To lose the start of the prompt and keep the answer, set model.truncation to tail.</source>
      <translation>Erhöhen Sie model.max_length, soweit das Modell es erlaubt, oder kürzen Sie diese Zeilen. Um den Anfang des Prompts zu opfern und die Antwort zu behalten, setzen Sie model.truncation auf tail.</translation>
    </message>
    <message>
      <source>Raise model.max_length, and check that the chat template writes the assistant's turns.</source>
      <translation>Erhöhen Sie model.max_length und prüfen Sie, ob die Chat-Vorlage die Beiträge des Assistenten schreibt.</translation>
    </message>
    <message>
      <source>Raises it</source>
      <translation>Erhöht den Wert</translation>
    </message>
    <message>
      <source>Random head</source>
      <translation>Zufälliger Kopf</translation>
    </message>
    <message>
      <source>Read it this way</source>
      <translation>So lesen</translation>
    </message>
    <message>
      <source>Read the texts</source>
      <translation>Texte lesen</translation>
    </message>
    <message>
      <source>Read whole</source>
      <translation>Ganz gelesen</translation>
    </message>
    <message>
      <source>Reading passage %1 of %2</source>
      <translation>Passage %1 von %2 wird gelesen</translation>
    </message>
    <message>
      <source>Reading the results…</source>
      <translation>Ergebnisse werden gelesen…</translation>
    </message>
    <message>
      <source>Reading the texts</source>
      <translation>Texte werden gelesen</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Bereit</translation>
    </message>
    <message>
      <source>Ready: %1 M parameters, reading up to %2 tokens.</source>
      <translation>Bereit: %1 Mio. Parameter, liest bis zu %2 Tokens.</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>Recall@10</source>
      <translation>Recall@10</translation>
    </message>
    <message>
      <source>Recent runs</source>
      <translation>Letzte Läufe</translation>
    </message>
    <message>
      <source>Recipe</source>
      <translation>Rezept</translation>
    </message>
    <message>
      <source>Recommended</source>
      <translation>Empfohlen</translation>
    </message>
    <message>
      <source>Recommended models</source>
      <translation>Empfohlene Modelle</translation>
    </message>
    <message>
      <source>Recompute activations</source>
      <translation>Aktivierungen neu berechnen</translation>
    </message>
    <message>
      <source>Recompute activations, lower model.max_length, shard over more devices, offload the optimizer, or choose LoRA or a smaller model.</source>
      <translation>Berechnen Sie Aktivierungen neu, senken Sie model.max_length, verteilen Sie auf mehr Geräte, lagern Sie den Optimierer aus oder wählen Sie LoRA oder ein kleineres Modell.</translation>
    </message>
    <message>
      <source>Records a step's kernels and replays them, which makes short steps faster on a GPU. Automatic uses them where they help. On a CPU, true computes with the same padded shapes and gains nothing.</source>
      <translation>Zeichnet die Kernel eines Schritts auf und spielt sie erneut ab, was kurze Schritte auf einer GPU beschleunigt. Automatisch nutzt sie, wo sie helfen. Auf einer CPU rechnet true mit denselben aufgefüllten Formen und bringt nichts.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Reference</source>
      <translation>Referenz</translation>
    </message>
    <message>
      <source>Refuse to train</source>
      <translation>Training ablehnen</translation>
    </message>
    <message>
      <source>Regression</source>
      <translation>Regression</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>Abgelehnt</translation>
    </message>
    <message>
      <source>Relabel</source>
      <translation>Umlabeln</translation>
    </message>
    <message>
      <source>Relabel %1</source>
      <translation>%1 umlabeln</translation>
    </message>
    <message>
      <source>Relabel…</source>
      <translation>Umlabeln…</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove any rows that nobody has labelled yet.</source>
      <translation>Entfernen Sie Zeilen, die noch niemand gelabelt hat.</translation>
    </message>
    <message>
      <source>Remove from the list</source>
      <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
      <source>Remove it from the file. If it is a row of data, move it among the others.</source>
      <translation>Entfernen Sie sie aus der Datei. Wenn es eine Datenzeile ist, verschieben Sie sie zwischen die anderen.</translation>
    </message>
    <message>
      <source>Remove it, or set data.task.</source>
      <translation>Entfernen Sie die Option oder setzen Sie data.task.</translation>
    </message>
    <message>
      <source>Remove it, or set {needed}.</source>
      <translation>Entfernen Sie die Option oder setzen Sie {needed}.</translation>
    </message>
    <message>
      <source>Remove one of them.</source>
      <translation>Entfernen Sie eines von beiden.</translation>
    </message>
    <message>
      <source>Remove that passage from the wrong ones.</source>
      <translation>Entfernen Sie diese Passage aus den falschen.</translation>
    </message>
    <message>
      <source>Remove the repeated texts: they make the metrics look better than the model is.</source>
      <translation>Entfernen Sie die doppelten Texte: Sie lassen die Metriken besser aussehen, als das Modell ist.</translation>
    </message>
    <message>
      <source>Remove the unlabelled texts</source>
      <translation>Texte ohne Label entfernen</translation>
    </message>
    <message>
      <source>Remove training.max_steps, or search that.</source>
      <translation>Entfernen Sie training.max_steps oder suchen Sie über diese Option.</translation>
    </message>
    <message>
      <source>Removes the labels of all accepted rows.</source>
      <translation>Entfernt die Labels aller angenommenen Zeilen.</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Umbenennen</translation>
    </message>
    <message>
      <source>Rename the file if it is one of those, or save the model for PyTorch with save_pretrained().</source>
      <translation>Benennen Sie die Datei um, wenn sie eine davon ist, oder speichern Sie das Modell mit save_pretrained() für PyTorch.</translation>
    </message>
    <message>
      <source>Rename, or merge into…</source>
      <translation>Umbenennen oder vereinen…</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <source>Replace the set-up “%1”?</source>
      <translation>Das Setup „%1“ ersetzen?</translation>
    </message>
    <message>
      <source>Report on {run}</source>
      <translation>Bericht zu {run}</translation>
    </message>
    <message>
      <source>Report…</source>
      <translation>Bericht…</translation>
    </message>
    <message>
      <source>Repository: name, or owner/name</source>
      <translation>Repository: Name oder Konto/Name</translation>
    </message>
    <message>
      <source>Rerank search results</source>
      <translation>Suchergebnisse neu ordnen</translation>
    </message>
    <message>
      <source>Reranking</source>
      <translation>Reranking</translation>
    </message>
    <message>
      <source>Reranking, even on a CPU</source>
      <translation>Reranking, auch auf CPUs</translation>
    </message>
    <message>
      <source>Reset all</source>
      <translation>Alle zurücksetzen</translation>
    </message>
    <message>
      <source>Resize</source>
      <translation>Anpassen</translation>
    </message>
    <message>
      <source>Restarts</source>
      <translation>Neustarts</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Zurücksetzen</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Ergebnisse</translation>
    </message>
    <message>
      <source>Results appear when it ends, or when you stop it.</source>
      <translation>Die Ergebnisse erscheinen, wenn er endet oder Sie ihn stoppen.</translation>
    </message>
    <message>
      <source>Results to rerank</source>
      <translation>Treffer fürs Reranking</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <source>Resume it to go on from its last checkpoint.</source>
      <translation>Setzen Sie ihn ab dem letzten Checkpoint fort.</translation>
    </message>
    <message>
      <source>Resume it to start it after all.</source>
      <translation>Setzen Sie ihn fort, um ihn doch zu starten.</translation>
    </message>
    <message>
      <source>Resume it. The vectors that were computed until then are kept.</source>
      <translation>Setzen Sie ihn fort. Die bis dahin berechneten Vektoren bleiben erhalten.</translation>
    </message>
    <message>
      <source>Return chooses, and Escape closes.</source>
      <translation>Die Eingabetaste wählt, Esc schließt.</translation>
    </message>
    <message>
      <source>Return resizes the entity to the selection.</source>
      <translation>Die Eingabetaste passt die Entität an die Auswahl an.</translation>
    </message>
    <message>
      <source>Return sends, and Shift+Return starts a new line.</source>
      <translation>Die Eingabetaste sendet, Umschalt+Eingabe beginnt eine neue Zeile.</translation>
    </message>
    <message>
      <source>Return takes the audit's suggestion.</source>
      <translation>Die Eingabetaste übernimmt den Vorschlag der Prüfung.</translation>
    </message>
    <message>
      <source>Retype</source>
      <translation>Typ ändern</translation>
    </message>
    <message>
      <source>Review them again</source>
      <translation>Erneut durchsehen</translation>
    </message>
    <message>
      <source>Review those rows.</source>
      <translation>Sehen Sie diese Zeilen durch.</translation>
    </message>
    <message>
      <source>Reviews, as accurately as possible</source>
      <translation>Rezensionen, so genau wie möglich</translation>
    </message>
    <message>
      <source>Revision</source>
      <translation>Revision</translation>
    </message>
    <message>
      <source>Reward accuracy</source>
      <translation>Paargenauigkeit</translation>
    </message>
    <message>
      <source>Reward margin</source>
      <translation>Paarabstand</translation>
    </message>
    <message>
      <source>Rewards are measured against a reference model, and this model names none.</source>
      <translation>Belohnungen werden an einem Referenzmodell gemessen, doch dieses Modell nennt keines.</translation>
    </message>
    <message>
      <source>Rewards are measured against {name}, which cannot be opened. {cause}</source>
      <translation>Belohnungen werden an {name} gemessen, das sich nicht öffnen lässt. {cause}</translation>
    </message>
    <message>
      <source>Rewards are measured against {name}, whose weights are no longer those that the run started from.</source>
      <translation>Belohnungen werden an {name} gemessen, dessen Gewichte nicht mehr die sind, mit denen der Lauf begann.</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>Richtig</translation>
    </message>
    <message>
      <source>Right passage</source>
      <translation>Richtige Passage</translation>
    </message>
    <message>
      <source>Row limit</source>
      <translation>Zeilenlimit</translation>
    </message>
    <message>
      <source>Row {row} has a cell in "{column}" that is longer than a spreadsheet's limit of {limit} characters.</source>
      <translation>Zeile {row} hat in „{column}“ eine Zelle, die länger ist als das Limit einer Tabellenkalkulation von {limit} Zeichen.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Rows</source>
      <comment>tab</comment>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Rows answered</source>
      <translation>Beantwortete Zeilen</translation>
    </message>
    <message>
      <source>Rows to train on</source>
      <translation>Trainingszeilen</translation>
    </message>
    <message>
      <source>Rows to train on + rows to validate with</source>
      <translation>Trainingszeilen + Validierungszeilen</translation>
    </message>
    <message>
      <source>Rows, worst first: %1</source>
      <translation>Zeilen, schlechteste zuerst: %1</translation>
    </message>
    <message>
      <source>Rows: %1</source>
      <translation>Zeilen: %1</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Lauf</translation>
    </message>
    <message>
      <source>Run "./run package" on the same commit on any machine, and give the .tar.gz that it makes to "fettle install --host {host} --package FILE". Or run "./run build" here first.</source>
      <translation>Führen Sie auf einem beliebigen Rechner „./run package“ für denselben Commit aus, und geben Sie die erzeugte .tar.gz-Datei an „fettle install --host {host} --package FILE“. Oder führen Sie hier zuerst „./run build“ aus.</translation>
    </message>
    <message>
      <source>Run "fettle --help", or a command with --help.</source>
      <translation>Führen Sie „fettle --help“ oder einen Befehl mit --help aus.</translation>
    </message>
    <message>
      <source>Run "fettle connect {host}" in a terminal, and accept the key if its fingerprint is the one that the host's administrator gives.</source>
      <translation>Führen Sie „fettle connect {host}“ in einem Terminal aus und akzeptieren Sie den Schlüssel, wenn sein Fingerabdruck der ist, den der Administrator des Hosts nennt.</translation>
    </message>
    <message>
      <source>Run "fettle doctor", which tries NCCL's switches. NCCL_DEBUG=INFO puts more in {log}.</source>
      <translation>Führen Sie „fettle doctor“ aus, das die Schalter von NCCL ausprobiert. NCCL_DEBUG=INFO schreibt mehr in {log}.</translation>
    </message>
    <message>
      <source>Run "fettle fetch" on it first, or use that host.</source>
      <translation>Führen Sie zuerst „fettle fetch“ dafür aus oder nutzen Sie diesen Host.</translation>
    </message>
    <message>
      <source>Run "fettle fetch" on the run's folder.</source>
      <translation>Führen Sie „fettle fetch“ mit dem Ordner des Laufs aus.</translation>
    </message>
    <message>
      <source>Run "fettle hosts" to see the list.</source>
      <translation>„fettle hosts“ zeigt die Liste.</translation>
    </message>
    <message>
      <source>Run "fettle install --host {host}", and check that its login scripts wait for no input.</source>
      <translation>Führen Sie „fettle install --host {host}“ aus und prüfen Sie, ob seine Login-Skripte auf keine Eingabe warten.</translation>
    </message>
    <message>
      <source>Run "fettle install --host {host}", or give the path of the same version in FETTLE_REMOTE.</source>
      <translation>Führen Sie „fettle install --host {host}“ aus oder geben Sie den Pfad derselben Version in FETTLE_REMOTE an.</translation>
    </message>
    <message>
      <source>Run "fettle install --host {host}", or give the program's path there in FETTLE_REMOTE.</source>
      <translation>Führen Sie „fettle install --host {host}“ aus oder geben Sie den dortigen Pfad des Programms in FETTLE_REMOTE an.</translation>
    </message>
    <message>
      <source>Run "fettle setup" (in a clone, "./run build") on this machine, with FETTLE_TORCH_DIR and FETTLE_LIBTORCH unset. If that does not help, update the driver.</source>
      <translation>Führen Sie auf diesem Rechner „fettle setup“ aus (in einem Klon „./run build“), ohne dass FETTLE_TORCH_DIR und FETTLE_LIBTORCH gesetzt sind. Hilft das nicht, aktualisieren Sie den Treiber.</translation>
    </message>
    <message>
      <source>Run "fettle setup", or build again.</source>
      <translation>Führen Sie „fettle setup“ aus oder bauen Sie neu.</translation>
    </message>
    <message>
      <source>Run "fettle setup", which fetches it. With --without-libtorch, it fetches nothing else.</source>
      <translation>Führen Sie „fettle setup“ aus, das es herunterlädt. Mit --without-libtorch lädt es sonst nichts.</translation>
    </message>
    <message>
      <source>Run "fettle setup", which fetches {download} GB, or set FETTLE_TORCH_DIR to its torch folder. Work on another machine, with --host, needs neither.</source>
      <translation>Führen Sie „fettle setup“ aus, das {download} GB lädt, oder setzen Sie FETTLE_TORCH_DIR auf den torch-Ordner dieser Version. Die Arbeit auf einem anderen Rechner, mit --host, braucht beides nicht.</translation>
    </message>
    <message>
      <source>Run "git lfs pull" in the model's folder, or give the model's Hub name.</source>
      <translation>Führen Sie „git lfs pull“ im Modellordner aus oder geben Sie den Hub-Namen des Modells an.</translation>
    </message>
    <message>
      <source>Run "{command}" on this machine, with FETTLE_TORCH_DIR and FETTLE_LIBTORCH unset. It fetches the build that fits.</source>
      <translation>Führen Sie auf diesem Rechner „{command}“ aus, ohne dass FETTLE_TORCH_DIR und FETTLE_LIBTORCH gesetzt sind. Das lädt den passenden Build.</translation>
    </message>
    <message>
      <source>Run it with "fettle serve", or load it in transformers.</source>
      <translation>Führen Sie es mit „fettle serve“ aus oder laden Sie es in transformers.</translation>
    </message>
    <message>
      <source>Run the saved model on a larger card or the CPU, or load its adapter over a 4-bit base with peft.</source>
      <translation>Führen Sie das gespeicherte Modell auf einer größeren Karte oder der CPU aus, oder laden Sie seinen Adapter mit peft auf ein 4-Bit-Basismodell.</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>Läuft</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <source>SSH host, such as me@gpu1</source>
      <translation>SSH-Host, etwa me@gpu1</translation>
    </message>
    <message>
      <source>Save a cleaned copy…</source>
      <translation>Bereinigt speichern…</translation>
    </message>
    <message>
      <source>Save as PNG, PDF or CSV</source>
      <translation>Als PNG, PDF oder CSV speichern</translation>
    </message>
    <message>
      <source>Save the config</source>
      <translation>Konfiguration speichern</translation>
    </message>
    <message>
      <source>Save the config as…</source>
      <translation>Konfiguration speichern unter…</translation>
    </message>
    <message>
      <source>Save the data's outline, the settings, the curves and the scores as one HTML file.</source>
      <translation>Speichert den Überblick über die Daten, die Einstellungen, die Kurven und die Werte als eine HTML-Datei.</translation>
    </message>
    <message>
      <source>Save the file again with its texts, or set data.text to another column.</source>
      <translation>Speichern Sie die Datei erneut mit ihren Texten oder setzen Sie data.text auf eine andere Spalte.</translation>
    </message>
    <message>
      <source>Save the one that you want with save_pretrained().</source>
      <translation>Speichern Sie den gewünschten mit save_pretrained().</translation>
    </message>
    <message>
      <source>Save the table as CSV, XLSX, JSON Lines or Parquet.</source>
      <translation>Speichern Sie die Tabelle als CSV, XLSX, JSON Lines oder Parquet.</translation>
    </message>
    <message>
      <source>Save them as text files. To train on a table, give that file alone.</source>
      <translation>Speichern Sie sie als Textdateien. Um mit einer Tabelle zu trainieren, geben Sie nur diese Datei an.</translation>
    </message>
    <message>
      <source>Saved precision</source>
      <translation>Gespeicherte Genauigkeit</translation>
    </message>
    <message>
      <source>Saved to %1</source>
      <translation>Gespeichert in %1</translation>
    </message>
    <message>
      <source>Saved to {out}</source>
      <translation>Gespeichert in {out}</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Speichern…</translation>
    </message>
    <message>
      <source>Saving in {precision} raised the validation loss from {before} to {after}. The run's scores are those of the saved model.</source>
      <translation>Das Speichern in {precision} hat den Validierungsverlust von {before} auf {after} erhöht. Die Werte des Laufs sind die des gespeicherten Modells.</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Wird gespeichert…</translation>
    </message>
    <message>
      <source>Say which with data.header.</source>
      <translation>Legen Sie es mit data.header fest.</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>Lernratenplan</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Score</source>
      <comment>verb</comment>
      <translation>Bewerten</translation>
    </message>
    <message>
      <source>Score a file…</source>
      <translation>Datei bewerten…</translation>
    </message>
    <message>
      <source>Score a labelled file with fettle evaluate --out, and give that folder with --on.</source>
      <translation>Bewerten Sie eine gelabelte Datei mit fettle evaluate --out und geben Sie diesen Ordner mit --on an.</translation>
    </message>
    <message>
      <source>Score a model</source>
      <translation>Modell bewerten</translation>
    </message>
    <message>
      <source>Score the file under Results, or with fettle evaluate, which can use another device.</source>
      <translation>Bewerten Sie die Datei unter „Ergebnisse“ oder mit fettle evaluate, das ein anderes Gerät nutzen kann.</translation>
    </message>
    <message>
      <source>Score the file under Results, or with fettle evaluate.</source>
      <translation>Bewerten Sie die Datei unter „Ergebnisse“ oder mit fettle evaluate.</translation>
    </message>
    <message>
      <source>Score the file with this model, and give that folder with --on.</source>
      <translation>Bewerten Sie die Datei mit diesem Modell und geben Sie den Ordner mit --on an.</translation>
    </message>
    <message>
      <source>Score them on labelled data before you rely on them.</source>
      <translation>Bewerten Sie sie mit gelabelten Daten, bevor Sie sich auf sie verlassen.</translation>
    </message>
    <message>
      <source>Score {file}</source>
      <translation>{file} bewerten</translation>
    </message>
    <message>
      <source>Scores differ by at most %1.</source>
      <translation>Die Werte weichen um höchstens %1 ab.</translation>
    </message>
    <message>
      <source>Scoring the rows with the starting model… %1 %</source>
      <translation>Zeilen werden mit dem Ausgangsmodell bewertet… %1 %</translation>
    </message>
    <message>
      <source>Scoring the test file…</source>
      <translation>Testdatei wird bewertet…</translation>
    </message>
    <message>
      <source>Scoring the untuned model…</source>
      <translation>Ungetuntes Modell wird bewertet…</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <source>Search on %1</source>
      <translation>Suche auf %1</translation>
    </message>
    <message>
      <source>Search options of the model or of training. To try others, queue a sweep.</source>
      <translation>Suchen Sie über Optionen des Modells oder des Trainings. Für andere reihen Sie eine Versuchsreihe ein.</translation>
    </message>
    <message>
      <source>Search over your own documents</source>
      <translation>Suche in eigenen Dokumenten</translation>
    </message>
    <message>
      <source>Search the passages of this run's data</source>
      <translation>Passagen der Daten dieses Laufs durchsuchen</translation>
    </message>
    <message>
      <source>Search your own documents</source>
      <translation>Eigene Dokumente durchsuchen</translation>
    </message>
    <message>
      <source>Searches and cross-validations</source>
      <translation>Suchen und Kreuzvalidierungen</translation>
    </message>
    <message>
      <source>Searching training.epochs would change nothing, because training.max_steps decides.</source>
      <translation>Eine Suche über training.epochs änderte nichts, da training.max_steps entscheidet.</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>Suche läuft…</translation>
    </message>
    <message>
      <source>Second text</source>
      <translation>Zweiter Text</translation>
    </message>
    <message>
      <source>Seconds that a run may make no progress before it is ended. Each layer counts as progress, so a slow step is not a stall.</source>
      <translation>Sekunden ohne Fortschritt, bis ein Lauf beendet wird. Jede Schicht zählt als Fortschritt, ein langsamer Schritt ist also kein Stillstand.</translation>
    </message>
    <message>
      <source>See "ulimit -a", and the container's limits on memory and processes.</source>
      <translation>Prüfen Sie „ulimit -a“ und die Speicher- und Prozesslimits des Containers.</translation>
    </message>
    <message>
      <source>See what else uses that device, or leave it out.</source>
      <translation>Prüfen Sie, was das Gerät sonst nutzt, oder lassen Sie es weg.</translation>
    </message>
    <message>
      <source>See what would go with --list. Then answer yes in a terminal, or add --yes.</source>
      <translation>--list zeigt, was gesendet würde. Bestätigen Sie dann in einem Terminal mit yes oder fügen Sie --yes hinzu.</translation>
    </message>
    <message>
      <source>See who uses it with "fettle devices", and choose a free one.</source>
      <translation>Sehen Sie mit „fettle devices“, wer sie nutzt, und wählen Sie eine freie.</translation>
    </message>
    <message>
      <source>See who uses {count|it|them} with "fettle devices", or queue the run until a GPU is free.</source>
      <translation>Sehen Sie mit „fettle devices“ nach, wer diese {count|GPU|GPUs} nutzt, oder reihen Sie den Lauf ein, bis eine GPU frei ist.</translation>
    </message>
    <message>
      <source>See {log}, and run "fettle selftest {device}". "fettle resume" goes on from the last checkpoint.</source>
      <translation>Sehen Sie in {log} nach und führen Sie „fettle selftest {device}“ aus. „fettle resume“ macht beim letzten Checkpoint weiter.</translation>
    </message>
    <message>
      <source>See {log}. If the machine is only slow, raise hardware.stall_seconds. "fettle resume" goes on from the last checkpoint.</source>
      <translation>Siehe {log}. Ist der Rechner nur langsam, erhöhen Sie hardware.stall_seconds. „fettle resume“ macht beim letzten Checkpoint weiter.</translation>
    </message>
    <message>
      <source>See {log}. It needs Python 3 with its venv module, a network, and {disk} GB of disk.</source>
      <translation>Siehe {log}. Nötig sind Python 3 mit dem Modul venv, ein Netzwerk und {disk} GB Speicherplatz.</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Seed</translation>
    </message>
    <message>
      <source>Seeds</source>
      <translation>Seeds</translation>
    </message>
    <message>
      <source>Select a row to read it here.</source>
      <translation>Wählen Sie eine Zeile, um sie hier zu lesen.</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>Alles auswählen</translation>
    </message>
    <message>
      <source>Select two or more to compare them. Double-click a name or a note to change it.</source>
      <translation>Zum Vergleichen zwei oder mehr wählen. Ein Doppelklick ändert Namen oder Notiz.</translation>
    </message>
    <message>
      <source>Select words to mark them. Ctrl+↓ goes to the next entity.</source>
      <translation>Wählen Sie Wörter aus, um sie zu markieren. Strg+↓ springt zur nächsten Entität.</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>Semikolon</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Senden</translation>
    </message>
    <message>
      <source>Send a message below, and the model answers here.</source>
      <translation>Senden Sie unten eine Nachricht, und das Modell antwortet hier.</translation>
    </message>
    <message>
      <source>Send a pair as ["a", "b"], and several as [["a", "b"], ["c", "d"]].</source>
      <translation>Senden Sie ein Paar als ["a", "b"] und mehrere als [["a", "b"], ["c", "d"]].</translation>
    </message>
    <message>
      <source>Send a text as "a", and several as ["a", "b"].</source>
      <translation>Senden Sie einen Text als "a" und mehrere als ["a", "b"].</translation>
    </message>
    <message>
      <source>Send the header "Authorization: Bearer TOKEN".</source>
      <translation>Senden Sie den Header „Authorization: Bearer TOKEN“.</translation>
    </message>
    <message>
      <source>Send valid HTTP/1.1 with short headers, and without long pauses.</source>
      <translation>Senden Sie gültiges HTTP/1.1 mit kurzen Headern und ohne lange Pausen.</translation>
    </message>
    <message>
      <source>Sending %1 to %2 for the checks: %3 of %4</source>
      <translation>%1 wird für die Prüfungen an %2 gesendet: %3 von %4</translation>
    </message>
    <message>
      <source>Separated by commas</source>
      <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>Trennzeichen</translation>
    </message>
    <message>
      <source>Serve</source>
      <translation>Bereitstellen</translation>
    </message>
    <message>
      <source>Set MASTER_PORT to a free one.</source>
      <translation>Setzen Sie MASTER_PORT auf einen freien Port.</translation>
    </message>
    <message>
      <source>Set NCCL_P2P_DISABLE=1. "fettle doctor" tries that.</source>
      <translation>Setzen Sie NCCL_P2P_DISABLE=1. „fettle doctor“ probiert das aus.</translation>
    </message>
    <message>
      <source>Set NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME to one that "fettle doctor" lists, or unset them.</source>
      <translation>Setzen Sie NCCL_SOCKET_IFNAME und GLOO_SOCKET_IFNAME auf eine, die „fettle doctor“ nennt, oder entfernen Sie beide.</translation>
    </message>
    <message>
      <source>Set data.date_order to day_first, month_first or year_first.</source>
      <translation>Setzen Sie data.date_order auf day_first, month_first oder year_first.</translation>
    </message>
    <message>
      <source>Set data.decimal_mark to the mark that starts a fraction in this file.</source>
      <translation>Setzen Sie data.decimal_mark auf das Zeichen, das in dieser Datei die Dezimalstellen abtrennt.</translation>
    </message>
    <message>
      <source>Set data.label to one column for each of the model's labels.</source>
      <translation>Geben Sie in data.label für jedes Label des Modells eine Spalte an.</translation>
    </message>
    <message>
      <source>Set data.label to one of them.</source>
      <translation>Setzen Sie data.label auf eine davon.</translation>
    </message>
    <message>
      <source>Set data.label to the one to train on.</source>
      <translation>Setzen Sie data.label auf die Spalte, mit der trainiert werden soll.</translation>
    </message>
    <message>
      <source>Set data.label to the right column or columns.</source>
      <translation>Setzen Sie data.label auf die richtige Spalte oder die richtigen Spalten.</translation>
    </message>
    <message>
      <source>Set data.label to the right column.</source>
      <translation>Setzen Sie data.label auf die richtige Spalte.</translation>
    </message>
    <message>
      <source>Set data.label_names to a file that lists the tags, such as O, B-PER and I-PER.</source>
      <translation>Setzen Sie data.label_names auf eine Datei, die die Tags auflistet, etwa O, B-PER und I-PER.</translation>
    </message>
    <message>
      <source>Set data.merge_labels to treat them as one, or correct {count|this row|these # rows}.</source>
      <translation>Setzen Sie data.merge_labels, um sie als eines zu behandeln, oder korrigieren Sie {count|diese Zeile|diese # Zeilen}.</translation>
    </message>
    <message>
      <source>Set data.pool to a file of texts without labels.</source>
      <translation>Setzen Sie data.pool auf eine Datei mit Texten ohne Label.</translation>
    </message>
    <message>
      <source>Set data.sheet to one of them.</source>
      <translation>Setzen Sie data.sheet auf eines davon.</translation>
    </message>
    <message>
      <source>Set data.sheet to the one to train on.</source>
      <translation>Setzen Sie data.sheet auf die Tabelle, mit der trainiert werden soll.</translation>
    </message>
    <message>
      <source>Set data.sheet to the table to train on. If they are texts in a folder per class, unpack them.</source>
      <translation>Setzen Sie data.sheet auf die Tabelle, mit der trainiert werden soll. Sind es Texte in einem Ordner je Klasse, entpacken Sie sie.</translation>
    </message>
    <message>
      <source>Set data.system_turns to merge, which puts its text before the user's first turn.</source>
      <translation>Setzen Sie data.system_turns auf merge; das stellt seinen Text vor den ersten Beitrag des Nutzers.</translation>
    </message>
    <message>
      <source>Set data.task to chat to have it write those answers, or to the kind of label to keep the classifier.</source>
      <translation>Setzen Sie data.task auf chat, damit es diese Antworten schreibt, oder auf die Art des Labels, um beim Klassifikator zu bleiben.</translation>
    </message>
    <message>
      <source>Set data.task to chat. If another column does hold labels, set data.label to it.</source>
      <translation>Setzen Sie data.task auf chat. Enthält eine andere Spalte doch Labels, setzen Sie data.label darauf.</translation>
    </message>
    <message>
      <source>Set data.task to single_label if that is what the labels are.</source>
      <translation>Setzen Sie data.task auf single_label, wenn die Labels von dieser Art sind.</translation>
    </message>
    <message>
      <source>Set data.task to the one that is meant.</source>
      <translation>Setzen Sie data.task auf die gemeinte Aufgabe.</translation>
    </message>
    <message>
      <source>Set data.task to token_classification. If another column is a label, set data.label to it.</source>
      <translation>Setzen Sie data.task auf token_classification. Ist eine andere Spalte ein Label, setzen Sie data.label darauf.</translation>
    </message>
    <message>
      <source>Set data.text to the column of words.</source>
      <translation>Setzen Sie data.text auf die Spalte der Wörter.</translation>
    </message>
    <message>
      <source>Set data.text to the queries, and data.label to the right passage followed by any wrong ones.</source>
      <translation>Setzen Sie data.text auf die Anfragen und data.label auf die richtige Passage, gefolgt von etwaigen falschen.</translation>
    </message>
    <message>
      <source>Set data.text to the right column, and data.text_pair if the model should read two.</source>
      <translation>Setzen Sie data.text auf die richtige Spalte, und data.text_pair, wenn das Modell zwei lesen soll.</translation>
    </message>
    <message>
      <source>Set data.unlabelled to keep to train on {count|it|them}, or to skip to leave {count|it|them} out.</source>
      <translation>Setzen Sie data.unlabelled auf keep, um mit {count|ihr|ihnen} zu trainieren, oder auf skip, um sie auszulassen.</translation>
    </message>
    <message>
      <source>Set data.validation to a fraction or a file.</source>
      <translation>Setzen Sie data.validation auf einen Anteil oder eine Datei.</translation>
    </message>
    <message>
      <source>Set data.validation to a fraction, or keep the two files apart yourself.</source>
      <translation>Setzen Sie data.validation auf einen Anteil oder halten Sie die beiden Dateien selbst getrennt.</translation>
    </message>
    <message>
      <source>Set eos_token in its tokenizer_config.json, or choose another model.</source>
      <translation>Setzen Sie eos_token in seiner tokenizer_config.json oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
      <source>Set it to a file of texts.</source>
      <translation>Geben Sie dort eine Datei mit Texten an.</translation>
    </message>
    <message>
      <source>Set it to {expected}.</source>
      <translation>Geben Sie an: {expected}.</translation>
    </message>
    <message>
      <source>Set model.max_length to the length of your longest examples, or add the tokenizer's files.</source>
      <translation>Setzen Sie model.max_length auf die Länge Ihrer längsten Beispiele oder ergänzen Sie die Dateien des Tokenizers.</translation>
    </message>
    <message>
      <source>Set model.name to a decoder, such as {model}.</source>
      <translation>Setzen Sie model.name auf einen Decoder, etwa {model}.</translation>
    </message>
    <message>
      <source>Set model.name to an encoder, such as {model}.</source>
      <translation>Setzen Sie model.name auf einen Encoder, etwa {model}.</translation>
    </message>
    <message>
      <source>Set model.pooling to choose another. A model that was made for embeddings needs far less data.</source>
      <translation>Mit model.pooling wählen Sie ein anderes. Ein Modell, das für Embeddings gemacht ist, braucht weit weniger Daten.</translation>
    </message>
    <message>
      <source>Set model.quantization to none. If the model then does not fit, add devices.</source>
      <translation>Setzen Sie model.quantization auf none. Passt das Modell dann nicht, fügen Sie Geräte hinzu.</translation>
    </message>
    <message>
      <source>Set model.truncation to "tail", or to "head" if that is what you want.</source>
      <translation>Setzen Sie model.truncation auf „tail“, oder auf „head“, wenn Sie das so wollen.</translation>
    </message>
    <message>
      <source>Set model.tuning to lora, or remove LoRA's options.</source>
      <translation>Setzen Sie model.tuning auf lora oder entfernen Sie die LoRA-Optionen.</translation>
    </message>
    <message>
      <source>Set that in the environment of every run. A hang without it often comes from the IOMMU or from ACS.</source>
      <translation>Setzen Sie das in der Umgebung jedes Laufs. Hängt er sonst, liegt es oft an der IOMMU oder an ACS.</translation>
    </message>
    <message>
      <source>Set the partition, account, GPUs and time limit with "fettle hosts add {host}". To train on the host itself, give that command --no-slurm.</source>
      <translation>Setzen Sie Partition, Konto, GPUs und Zeitlimit mit „fettle hosts add {host}“. Um auf dem Host selbst zu trainieren, geben Sie dem Befehl --no-slurm mit.</translation>
    </message>
    <message>
      <source>Set to %1</source>
      <translation>Auf %1 setzen</translation>
    </message>
    <message>
      <source>Set training.batch_size to the number of examples per step that you mean.</source>
      <translation>Setzen Sie training.batch_size auf die gewünschte Zahl von Beispielen je Schritt.</translation>
    </message>
    <message>
      <source>Set training.recipe to plain, or take a BERT, DistilBERT, RoBERTa, XLM-RoBERTa or MPNet model.</source>
      <translation>Setzen Sie training.recipe auf plain oder nehmen Sie ein BERT-, DistilBERT-, RoBERTa-, XLM-RoBERTa- oder MPNet-Modell.</translation>
    </message>
    <message>
      <source>Set training.recipe to plain, or train without LoRA.</source>
      <translation>Setzen Sie training.recipe auf plain oder trainieren Sie ohne LoRA.</translation>
    </message>
    <message>
      <source>Set training.recipe to plain.</source>
      <translation>Setzen Sie training.recipe auf plain.</translation>
    </message>
    <message>
      <source>Set up a run</source>
      <translation>Lauf einrichten</translation>
    </message>
    <message>
      <source>Set {option} to a column's name, or to its number from 0. If the columns are wrong, set data.separator. For plain text, set data.task to language_modeling. If the texts still need labels, start with "Label texts" in the window, or with fettle suggest.</source>
      <translation>Setzen Sie {option} auf den Namen einer Spalte oder ihre Nummer ab 0. Stimmen die Spalten nicht, setzen Sie data.separator. Für reinen Text setzen Sie data.task auf language_modeling. Brauchen die Texte noch Labels, beginnen Sie mit „Texte labeln“ im Fenster oder mit fettle suggest.</translation>
    </message>
    <message>
      <source>Set {option} to one of them; the nearest is "{nearest}".</source>
      <translation>Setzen Sie {option} auf eine davon; am ähnlichsten ist „{nearest}“.</translation>
    </message>
    <message>
      <source>Set-ups</source>
      <translation>Setups</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Settle them in the labelling tool, and export again.</source>
      <translation>Entscheiden Sie diese Fälle im Annotationswerkzeug und exportieren Sie erneut.</translation>
    </message>
    <message>
      <source>Several columns are chosen for the answers, and a dialogue has one.</source>
      <translation>Für die Antworten sind mehrere Spalten gewählt, ein Dialog hat aber nur eine.</translation>
    </message>
    <message>
      <source>Several labels per text, or annotators' votes</source>
      <translation>Mehrere Labels je Text oder Annotatorenstimmen</translation>
    </message>
    <message>
      <source>Several machines must be told the same run folder.</source>
      <translation>Mehrere Rechner brauchen denselben Laufordner.</translation>
    </message>
    <message>
      <source>Shard size in MB</source>
      <translation>Shard-Größe in MB</translation>
    </message>
    <message>
      <source>Sharding</source>
      <translation>Sharding</translation>
    </message>
    <message>
      <source>Share of the rows answered</source>
      <translation>Anteil beantworteter Zeilen</translation>
    </message>
    <message>
      <source>Share that is right</source>
      <translation>Anteil richtig</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>Blatt</translation>
    </message>
    <message>
      <source>Sheet "{sheet}" is larger than the limit of {millions} million cells.</source>
      <translation>Das Blatt „{sheet}“ überschreitet das Limit von {millions} Millionen Zellen.</translation>
    </message>
    <message>
      <source>Shell script</source>
      <translation>Shell-Skript</translation>
    </message>
    <message>
      <source>Shorten it, or set "truncate" to true.</source>
      <translation>Kürzen Sie sie oder setzen Sie "truncate" auf true.</translation>
    </message>
    <message>
      <source>Shorten the prompt, or leave out earlier turns.</source>
      <translation>Kürzen Sie den Prompt oder lassen Sie frühere Beiträge weg.</translation>
    </message>
    <message>
      <source>Shortly before this limit, the run saves and joins the queue again.</source>
      <translation>Kurz vor diesem Limit speichert der Lauf und reiht sich wieder ein.</translation>
    </message>
    <message>
      <source>Show all mistakes</source>
      <translation>Alle Fehler zeigen</translation>
    </message>
    <message>
      <source>Show all rows</source>
      <translation>Alle Zeilen</translation>
    </message>
    <message>
      <source>Show all runs</source>
      <translation>Alle Läufe zeigen</translation>
    </message>
    <message>
      <source>Show in Rows</source>
      <translation>In „Zeilen“ zeigen</translation>
    </message>
    <message>
      <source>Show rows</source>
      <translation>Zeilen zeigen</translation>
    </message>
    <message>
      <source>Show the files</source>
      <translation>Dateien zeigen</translation>
    </message>
    <message>
      <source>Show tokens</source>
      <translation>Tokens zeigen</translation>
    </message>
    <message>
      <source>Shows the text as the model gets it.</source>
      <translation>Zeigt den Text so, wie das Modell ihn erhält.</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <translation>Mischen</translation>
    </message>
    <message>
      <source>Similarity scale</source>
      <translation>Ähnlichkeitsfaktor</translation>
    </message>
    <message>
      <source>Since step {step} the validation loss has risen while the training loss fell.</source>
      <translation>Seit Schritt {step} steigt der Validierungsverlust, während der Trainingsverlust sinkt.</translation>
    </message>
    <message>
      <source>Single quotes</source>
      <translation>Apostrophe</translation>
    </message>
    <message>
      <source>Single-label</source>
      <translation>Ein Label</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Überspringen</translation>
    </message>
    <message>
      <source>Skip them</source>
      <translation>Überspringen</translation>
    </message>
    <message>
      <source>Slurm chooses the devices when the job starts. Checks, audits and Try it use the login node.</source>
      <translation>Slurm wählt die Geräte beim Start des Jobs. Checks, Prüfungen und „Testen“ nutzen den Login-Knoten.</translation>
    </message>
    <message>
      <source>Slurm on {host} did not take the job: {reason}</source>
      <translation>Slurm auf {host} hat den Job nicht angenommen: {reason}</translation>
    </message>
    <message>
      <source>Slurm's job {id} ended as {state} before its work was done. Its log ends with: {detail}</source>
      <translation>Slurm-Job {id} endete als {state}, bevor er fertig war. Sein Protokoll endet mit: {detail}</translation>
    </message>
    <message>
      <source>Smaller, with rounded weights</source>
      <translation>Kleiner, mit gerundeten Gewichten</translation>
    </message>
    <message>
      <source>Smoothing</source>
      <translation>Glättung</translation>
    </message>
    <message>
      <source>Something unexpected went wrong: {detail}</source>
      <translation>Ein unerwarteter Fehler ist aufgetreten: {detail}</translation>
    </message>
    <message>
      <source>Sort texts into classes</source>
      <translation>Texte in Klassen einteilen</translation>
    </message>
    <message>
      <source>Span offsets</source>
      <translation>Span-Offsets</translation>
    </message>
    <message>
      <source>Speaks against it</source>
      <translation>Spricht dagegen</translation>
    </message>
    <message>
      <source>Speaks for it</source>
      <translation>Spricht dafür</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Teil</translation>
    </message>
    <message>
      <source>Split by</source>
      <translation>Aufteilen nach</translation>
    </message>
    <message>
      <source>Split by group</source>
      <translation>Nach Gruppe teilen</translation>
    </message>
    <message>
      <source>Split by time</source>
      <translation>Nach Zeit teilen</translation>
    </message>
    <message>
      <source>Split it, or leave out what the model does not read.</source>
      <translation>Teilen Sie sie auf oder lassen Sie weg, was das Modell nicht liest.</translation>
    </message>
    <message>
      <source>Split it, or remove columns that are not needed.</source>
      <translation>Teilen Sie sie auf oder entfernen Sie unnötige Spalten.</translation>
    </message>
    <message>
      <source>Split it, or start the server with a higher --max-body-bytes.</source>
      <translation>Teilen Sie sie auf oder starten Sie den Server mit höherem --max-body-bytes.</translation>
    </message>
    <message>
      <source>Split it, or start the server with a higher --max-client-batch-size.</source>
      <translation>Teilen Sie sie auf oder starten Sie den Server mit höherem --max-client-batch-size.</translation>
    </message>
    <message>
      <source>Split long documents into passages, or raise model.max_length if the model allows it.</source>
      <translation>Teilen Sie lange Dokumente in Passagen oder erhöhen Sie model.max_length, soweit das Modell es erlaubt.</translation>
    </message>
    <message>
      <source>Split seed</source>
      <translation>Aufteilungs-Seed</translation>
    </message>
    <message>
      <source>Spurious</source>
      <translation>Überzählig</translation>
    </message>
    <message>
      <source>Stall limit</source>
      <translation>Stillstandslimit</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Starten</translation>
    </message>
    <message>
      <source>Start Fettle with "torchrun --no-python" or srun, or unset RANK and WORLD_SIZE for a run on this machine.</source>
      <translation>Starten Sie Fettle mit „torchrun --no-python“ oder srun, oder entfernen Sie RANK und WORLD_SIZE für einen Lauf auf diesem Rechner.</translation>
    </message>
    <message>
      <source>Start a worker for each device, or unset RANK and WORLD_SIZE to let Fettle start them.</source>
      <translation>Starten Sie einen Worker je Gerät oder entfernen Sie RANK und WORLD_SIZE, damit Fettle sie startet.</translation>
    </message>
    <message>
      <source>Start again in a new folder. The runs in this one can still be opened.</source>
      <translation>Beginnen Sie in einem neuen Ordner neu. Die Läufe in diesem lassen sich weiterhin öffnen.</translation>
    </message>
    <message>
      <source>Start again with a lower learning rate or a longer warm-up.</source>
      <translation>Starten Sie neu mit niedrigerer Lernrate oder längerem Aufwärmen.</translation>
    </message>
    <message>
      <source>Start again with a lower learning rate. The last checkpoint is from before this happened.</source>
      <translation>Starten Sie neu mit niedrigerer Lernrate. Der letzte Checkpoint stammt aus der Zeit davor.</translation>
    </message>
    <message>
      <source>Start it again when you are ready.</source>
      <translation>Starten Sie erneut, wenn Sie so weit sind.</translation>
    </message>
    <message>
      <source>Start it again when you are ready. Large files that have arrived whole are not sent twice.</source>
      <translation>Starten Sie ihn erneut, wenn Sie so weit sind. Große Dateien, die vollständig angekommen sind, werden nicht noch einmal gesendet.</translation>
    </message>
    <message>
      <source>Start it again.</source>
      <translation>Starten Sie ihn erneut.</translation>
    </message>
    <message>
      <source>Start it again. If it ends again, check that the machine has enough free memory.</source>
      <translation>Starten Sie ihn erneut. Endet er wieder, prüfen Sie, ob der Rechner genug freien Speicher hat.</translation>
    </message>
    <message>
      <source>Start one worker for each GPU, and check CUDA_VISIBLE_DEVICES.</source>
      <translation>Starten Sie einen Worker je GPU und prüfen Sie CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
      <source>Start over</source>
      <translation>Von vorn</translation>
    </message>
    <message>
      <source>Start the run</source>
      <translation>Lauf starten</translation>
    </message>
    <message>
      <source>Start the server</source>
      <translation>Server starten</translation>
    </message>
    <message>
      <source>Start the server again.</source>
      <translation>Starten Sie den Server neu.</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Gestartet</translation>
    </message>
    <message>
      <source>Starts a new set-up that trains this run's model further, on other data.</source>
      <translation>Beginnt ein neues Setup, das das Modell dieses Laufs mit anderen Daten weitertrainiert.</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>Stay open</source>
      <translation>Offen lassen</translation>
    </message>
    <message>
      <source>Steer a chat model by preferences</source>
      <translation>Chat-Modell mit Präferenzen lenken</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Schritt</translation>
    </message>
    <message>
      <source>Step %1 of %2</source>
      <translation>Schritt %1 von %2</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>Schritte</translation>
    </message>
    <message>
      <source>Steps between checkpoints, besides those that the clock asks for.</source>
      <translation>Schritte zwischen Checkpoints, zusätzlich zu den zeitgesteuerten.</translation>
    </message>
    <message>
      <source>Steps between evaluations. Automatic: each epoch, and for chat and plain text also each quarter of a long run. The end of a run is always evaluated.</source>
      <translation>Schritte zwischen Auswertungen. Automatisch: jede Epoche, bei Chat und reinem Text auch jedes Viertel eines langen Laufs. Am Ende eines Laufs wird immer ausgewertet.</translation>
    </message>
    <message>
      <source>Steps: %1. Epochs: %2. Peak rate: %3.</source>
      <translation>Schritte: %1. Epochen: %2. Höchstrate: %3.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stoppen</translation>
    </message>
    <message>
      <source>Stop and save</source>
      <translation>Stoppen und sichern</translation>
    </message>
    <message>
      <source>Stop at once</source>
      <translation>Sofort stoppen</translation>
    </message>
    <message>
      <source>Stop it first, or follow it with "fettle attach".</source>
      <translation>Stoppen Sie ihn zuerst oder verfolgen Sie ihn mit „fettle attach“.</translation>
    </message>
    <message>
      <source>Stop the server</source>
      <translation>Server stoppen</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>Gestoppt</translation>
    </message>
    <message>
      <source>Stopped on request, before the work was done.</source>
      <translation>Auf Wunsch gestoppt, bevor die Arbeit fertig war.</translation>
    </message>
    <message>
      <source>Stopping…</source>
      <translation>Wird gestoppt…</translation>
    </message>
    <message>
      <source>Stops reading the passages. Those that have been read are kept.</source>
      <translation>Beendet das Lesen der Passagen. Die schon gelesenen bleiben erhalten.</translation>
    </message>
    <message>
      <source>Submit runs to Slurm</source>
      <translation>Läufe an Slurm übergeben</translation>
    </message>
    <message>
      <source>Such as windows-1251 or shift_jis. Automatic: UTF-8, UTF-16 or UTF-32 where the file is one of them, else a guess.</source>
      <translation>Etwa windows-1251 oder shift_jis. Automatisch: UTF-8, UTF-16 oder UTF-32, falls zutreffend, sonst geschätzt.</translation>
    </message>
    <message>
      <source>Suggested</source>
      <translation>Vorschlag</translation>
    </message>
    <message>
      <source>Suggestions are for texts with one label each, and the task is {task}.</source>
      <translation>Vorschläge gibt es für Texte mit je einem Label, doch die Aufgabe ist {task}.</translation>
    </message>
    <message>
      <source>Suspect %1 of %2</source>
      <translation>Verdacht %1 von %2</translation>
    </message>
    <message>
      <source>Suspects</source>
      <translation>Verdacht</translation>
    </message>
    <message>
      <source>Suspicion</source>
      <translation>Verdacht</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>Versuchsreihe</translation>
    </message>
    <message>
      <source>System</source>
      <comment>a speaker in a dialogue</comment>
      <translation>System</translation>
    </message>
    <message>
      <source>System language</source>
      <translation>Systemsprache</translation>
    </message>
    <message>
      <source>System prompt, if any</source>
      <translation>System-Prompt (optional)</translation>
    </message>
    <message>
      <source>System turns</source>
      <translation>Systembeiträge</translation>
    </message>
    <message>
      <source>Tab</source>
      <translation>Tabulator</translation>
    </message>
    <message>
      <source>Tables and configs</source>
      <translation>Tabellen und Konfigurationen</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Zurücknehmen</translation>
    </message>
    <message>
      <source>Take it out of that list, and upload again.</source>
      <translation>Entfernen Sie die Datei aus dieser Liste und laden Sie erneut hoch.</translation>
    </message>
    <message>
      <source>Takes back the edits to the selected rows.</source>
      <translation>Nimmt die Änderungen an den gewählten Zeilen zurück.</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Aufgabe</translation>
    </message>
    <message>
      <source>Teach a chat model your answers</source>
      <translation>Einem Chat-Modell Ihre Antworten beibringen</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>Temperatur</translation>
    </message>
    <message>
      <source>Temperature</source>
      <comment>of sampling</comment>
      <translation>Temperatur</translation>
    </message>
    <message>
      <source>Templates</source>
      <translation>Vorlagen</translation>
    </message>
    <message>
      <source>Test file</source>
      <translation>Testdatei</translation>
    </message>
    <message>
      <source>Test on a file with labels. To label this one, use fettle predict.</source>
      <translation>Testen Sie mit einer Datei mit Labels. Um diese zu labeln, nutzen Sie fettle predict.</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>Text column</source>
      <translation>Textspalte</translation>
    </message>
    <message>
      <source>Text for the code below</source>
      <translation>Text für den Code unten</translation>
    </message>
    <message>
      <source>Text to label</source>
      <translation>Zu labelnder Text</translation>
    </message>
    <message>
      <source>Texts</source>
      <translation>Texte</translation>
    </message>
    <message>
      <source>That tool's files have no place for: {keys}.</source>
      <translation>Die Dateien dieses Werkzeugs haben keinen Platz für: {keys}.</translation>
    </message>
    <message>
      <source>That was the last suspect of %1.</source>
      <translation>Das war der letzte Verdachtsfall von %1.</translation>
    </message>
    <message>
      <source>The 95 % interval: the score on very many such rows is probably in this range.</source>
      <translation>Das 95-%-Intervall: Der Wert auf sehr vielen solchen Zeilen liegt wahrscheinlich in diesem Bereich.</translation>
    </message>
    <message>
      <source>The Data page says why, and lets you choose their columns.</source>
      <translation>Die Seite „Daten“ nennt den Grund und lässt Sie die Spalten wählen.</translation>
    </message>
    <message>
      <source>The Hub refuses the request for "{name}" (HTTP {status}): {reason}</source>
      <translation>Der Hub lehnt die Anfrage nach „{name}“ ab (HTTP {status}): {reason}</translation>
    </message>
    <message>
      <source>The Hub shows no Parquet files of a dataset "{name}" (HTTP {status}).</source>
      <translation>Der Hub zeigt keine Parquet-Dateien eines Datensatzes „{name}“ (HTTP {status}).</translation>
    </message>
    <message>
      <source>The JSON holds several tables: {keys}.</source>
      <translation>Das JSON enthält mehrere Tabellen: {keys}.</translation>
    </message>
    <message>
      <source>The JSON nests deeper than the limit of {limit} levels.</source>
      <translation>Das JSON ist tiefer verschachtelt als die erlaubten {limit} Ebenen.</translation>
    </message>
    <message>
      <source>The Modelfile's template differs from the model's own for some dialogues, such as those of several turns.</source>
      <translation>Die Vorlage im Modelfile weicht bei manchen Dialogen von der des Modells ab, etwa bei solchen mit mehreren Beiträgen.</translation>
    </message>
    <message>
      <source>The ONNX library could not be loaded: {detail}.</source>
      <translation>Die ONNX-Bibliothek konnte nicht geladen werden: {detail}.</translation>
    </message>
    <message>
      <source>The SSH command could not be started: {reason}</source>
      <translation>Der SSH-Befehl konnte nicht gestartet werden: {reason}</translation>
    </message>
    <message>
      <source>The answer could not be written to standard output.</source>
      <translation>Die Antwort ließ sich nicht in die Standardausgabe schreiben.</translation>
    </message>
    <message>
      <source>The answers are taken from {taken}, but {other} could be meant too.</source>
      <translation>Die Antworten stammen aus {taken}, doch auch {other} könnte gemeint sein.</translation>
    </message>
    <message>
      <source>The arrow keys move the map, + and - zoom, and 0 shows all of it.</source>
      <translation>Die Pfeiltasten verschieben die Karte, + und - zoomen, und 0 zeigt sie ganz.</translation>
    </message>
    <message>
      <source>The audit doubts no label.</source>
      <translation>Die Prüfung zweifelt kein Label an.</translation>
    </message>
    <message>
      <source>The audit looks for wrong labels, and the task {task} has none.</source>
      <translation>Die Prüfung sucht falsche Labels, doch die Aufgabe {task} hat keine Labels.</translation>
    </message>
    <message>
      <source>The batch size is given per device and the number of devices is not, so one was assumed.</source>
      <translation>Die Batchgröße ist je Gerät angegeben, die Zahl der Geräte aber nicht. Es wurde eines angenommen.</translation>
    </message>
    <message>
      <source>The best model is asked for, but no evaluation is.</source>
      <translation>Das beste Modell wird verlangt, aber keine Auswertung.</translation>
    </message>
    <message>
      <source>The best model is kept, so nothing is lost. Fewer epochs or training.patience would save time.</source>
      <translation>Das beste Modell bleibt erhalten, nichts geht verloren. Weniger Epochen oder training.patience würden Zeit sparen.</translation>
    </message>
    <message>
      <source>The branch, tag or commit of a model on the Hub.</source>
      <translation>Branch, Tag oder Commit eines Modells im Hub.</translation>
    </message>
    <message>
      <source>The cached model has no modules.json, so Fettle cannot tell whether it is a sentence model, and uses the plain recipe. With this few rows, a sentence model learns much more with head_first.</source>
      <translation>Das Modell im Cache hat keine modules.json, daher kann Fettle nicht erkennen, ob es ein Satzmodell ist, und nutzt das Rezept plain. Bei so wenigen Zeilen lernt ein Satzmodell mit head_first viel mehr.</translation>
    </message>
    <message>
      <source>The cards reach each other only with {switches}.</source>
      <translation>Die Karten erreichen einander nur mit {switches}.</translation>
    </message>
    <message>
      <source>The chat template is not valid Jinja, on its line {line}: {detail}.</source>
      <translation>Die Chat-Vorlage ist in ihrer Zeile {line} kein gültiges Jinja: {detail}.</translation>
    </message>
    <message>
      <source>The chat template passes over a turn, a tool call or the tools of {count} {count|row|rows}, first on line {line}. The model never sees them.</source>
      <translation>Die Chat-Vorlage übergeht in {count} {count|Zeile|Zeilen} einen Beitrag, einen Tool-Aufruf oder die Tools, zuerst in Zeile {line}. Das Modell sieht sie nie.</translation>
    </message>
    <message>
      <source>The chat template puts no end token after an answer in {count} {count|row|rows}, first on line {line}, so the model does not learn to stop there.</source>
      <translation>Die Chat-Vorlage setzt in {count} {count|Zeile|Zeilen} kein End-Token hinter eine Antwort, zuerst in Zeile {line}. So lernt das Modell nicht, dort aufzuhören.</translation>
    </message>
    <message>
      <source>The chat template refuses this dialogue. It says: {said}</source>
      <translation>Die Chat-Vorlage lehnt diesen Dialog ab. Sie meldet: {said}</translation>
    </message>
    <message>
      <source>The chat template refuses {count} {count|row|rows}, first on line {line}. It says: {said}</source>
      <translation>Die Chat-Vorlage lehnt {count} {count|Zeile|Zeilen} ab, zuerst in Zeile {line}. Sie meldet: {said}</translation>
    </message>
    <message>
      <source>The chat template takes no system turn, and {count} {count|row has|rows have} one, first on line {line}. It says: {said}</source>
      <translation>Die Chat-Vorlage nimmt keinen Systembeitrag an, doch {count} {count|Zeile hat|Zeilen haben} einen, zuerst in Zeile {line}. Sie meldet: {said}</translation>
    </message>
    <message>
      <source>The chat template uses {name} on its line {line}, which Fettle's Jinja does not have.</source>
      <translation>Die Chat-Vorlage nutzt in ihrer Zeile {line} {name}, was Fettles Jinja nicht kennt.</translation>
    </message>
    <message>
      <source>The chat template was stopped on its line {line}, at the limit of {limit} {unit}.</source>
      <translation>Die Chat-Vorlage wurde in ihrer Zeile {line} gestoppt. Das Limit: {limit} {unit}.</translation>
    </message>
    <message>
      <source>The chosen and the rejected answer are equal in every row, so there is nothing to learn.</source>
      <translation>Die gewählte und die abgelehnte Antwort sind in jeder Zeile gleich, es gibt also nichts zu lernen.</translation>
    </message>
    <message>
      <source>The chosen answer is the longer one in {percent} % of the {pairs} pairs whose lengths differ. The model may learn only to write more.</source>
      <translation>Die gewählte Antwort ist in {percent} % der {pairs} Paare mit ungleicher Länge die längere. Das Modell lernt womöglich nur, mehr zu schreiben.</translation>
    </message>
    <message>
      <source>The cluster's default</source>
      <translation>Standard des Clusters</translation>
    </message>
    <message>
      <source>The column "{column}" may say which passages are wrong, but it is not used. Every row's passage counts as a right one.</source>
      <translation>Die Spalte „{column}“ könnte angeben, welche Passagen falsch sind, wird aber nicht verwendet. Die Passage jeder Zeile gilt als richtig.</translation>
    </message>
    <message>
      <source>The column names do not say which is which. "{query}" is taken as the queries, and {passages} as their right passage, followed by any wrong ones or a grade.</source>
      <translation>Die Spaltennamen sagen nicht, was was ist. „{query}“ gilt als die Anfragen und {passages} als ihre richtige Passage, gefolgt von etwaigen falschen oder einer Relevanzstufe.</translation>
    </message>
    <message>
      <source>The column that holds the labels, one column per label, or the chosen and the rejected answers. Detected when absent.</source>
      <translation>Die Spalte mit den Labels, eine Spalte je Label oder die gewählten und die abgelehnten Antworten. Wird ohne Angabe erkannt.</translation>
    </message>
    <message>
      <source>The column that holds the texts. Detected when absent.</source>
      <translation>Die Spalte mit den Texten. Ohne Angabe wird sie erkannt.</translation>
    </message>
    <message>
      <source>The column with the second text of each pair. Detected only when the text column is.</source>
      <translation>Die Spalte mit dem zweiten Text jedes Paars. Wird nur erkannt, wenn auch die Textspalte erkannt wird.</translation>
    </message>
    <message>
      <source>The command line is not right: {detail}</source>
      <translation>Die Befehlszeile stimmt nicht: {detail}</translation>
    </message>
    <message>
      <source>The command was killed on {host}, with status {status}.</source>
      <translation>Der Befehl wurde auf {host} zwangsweise beendet, mit Status {status}.</translation>
    </message>
    <message>
      <source>The config</source>
      <translation>Die Konfiguration</translation>
    </message>
    <message>
      <source>The config has version {version}, and this Fettle reads version {supported}.</source>
      <translation>Die Konfiguration hat Version {version}; dieses Fettle liest Version {supported}.</translation>
    </message>
    <message>
      <source>The connection to {host} was lost.</source>
      <translation>Die Verbindung zu {host} ist abgebrochen.</translation>
    </message>
    <message>
      <source>The conversion needs about {needed}, and the disk of {path} has {free} free.</source>
      <translation>Die Konvertierung braucht etwa {needed}, und auf dem Datenträger von {path} sind {free} frei.</translation>
    </message>
    <message>
      <source>The current set-up is always remembered. Give it a name to come back to it after others.</source>
      <translation>Das aktuelle Setup wird immer gemerkt. Geben Sie ihm einen Namen, um nach anderen zu ihm zurückzukehren.</translation>
    </message>
    <message>
      <source>The current set-up takes its place.</source>
      <translation>Das aktuelle Setup tritt an seine Stelle.</translation>
    </message>
    <message>
      <source>The data changed while the folds were being trained, so their scores cannot be put together.</source>
      <translation>Die Daten haben sich während des Trainings der Folds geändert, daher lassen sich deren Werte nicht zusammenführen.</translation>
    </message>
    <message>
      <source>The data has only one row to train on, so none is left for validation.</source>
      <translation>Die Daten haben nur eine Zeile zum Trainieren, daher bleibt keine für die Validierung.</translation>
    </message>
    <message>
      <source>The day that a chat template takes for today, such as 2025-01-31. Automatic: the day on which the run starts.</source>
      <translation>Der Tag, den eine Chat-Vorlage als heute nimmt, etwa 2025-01-31. Automatisch: der Tag, an dem der Lauf startet.</translation>
    </message>
    <message>
      <source>The default settings beat all that were tried.</source>
      <translation>Die Standardeinstellungen schlagen alle, die versucht wurden.</translation>
    </message>
    <message>
      <source>The default settings did not finish, so the winner cannot be set against them.</source>
      <translation>Der Versuch mit den Standardeinstellungen wurde nicht fertig, daher lässt sich der Sieger nicht damit vergleichen.</translation>
    </message>
    <message>
      <source>The defaults suit most data. What is automatic is chosen from the model and the number of rows.</source>
      <translation>Die Vorgaben passen zu den meisten Daten. Automatische Werte richten sich nach Modell und Zeilenzahl.</translation>
    </message>
    <message>
      <source>The devices split the optimizer's state. It saves much, and costs almost no time.</source>
      <translation>Die Geräte teilen den Optimiererzustand auf. Spart viel und kostet kaum Zeit.</translation>
    </message>
    <message>
      <source>The disk filled up while {path} was being written.</source>
      <translation>Beim Schreiben von {path} wurde der Datenträger voll.</translation>
    </message>
    <message>
      <source>The disk of {host} has no room for {path}.</source>
      <translation>Auf dem Datenträger von {host} ist kein Platz für {path}.</translation>
    </message>
    <message>
      <source>The disk of {path} has {free} free, and the model alone needs {needed}.</source>
      <translation>Der Datenträger von {path} hat {free} frei; allein das Modell braucht {needed}.</translation>
    </message>
    <message>
      <source>The disk of {path} has {free} free, and the trained model needs {needed}.</source>
      <translation>Auf dem Datenträger von {path} sind {free} frei, und das trainierte Modell braucht {needed}.</translation>
    </message>
    <message>
      <source>The disk of {path} has {free} free, and with its checkpoints the run may need {needed}.</source>
      <translation>Der Datenträger von {path} hat {free} frei; mit Checkpoints kann der Lauf {needed} brauchen.</translation>
    </message>
    <message>
      <source>The entities of {count} of the {rows} rows cannot be read.</source>
      <translation>Die Entitäten von {count} der {rows} Zeilen lassen sich nicht lesen.</translation>
    </message>
    <message>
      <source>The evaluation whose answers are shown</source>
      <translation>Die Auswertung, deren Antworten gezeigt werden</translation>
    </message>
    <message>
      <source>The export has several columns that may be the annotators' labels: {columns}. "{column}" was taken.</source>
      <translation>Der Export hat mehrere Spalten, die die Labels der Annotatoren enthalten könnten: {columns}. Gewählt wurde „{column}“.</translation>
    </message>
    <message>
      <source>The file allows {context} tokens in place of {limit}, because llama.cpp has no sliding window for this family.</source>
      <translation>Die Datei erlaubt {context} statt {limit} Tokens, weil llama.cpp für diese Familie kein gleitendes Fenster hat.</translation>
    </message>
    <message>
      <source>The file already has a column "{column}". That one is unchanged, and the new one is called "{name}".</source>
      <translation>Die Datei hat schon eine Spalte „{column}“. Diese bleibt unverändert, die neue heißt „{name}“.</translation>
    </message>
    <message>
      <source>The file could not be read</source>
      <translation>Die Datei konnte nicht gelesen werden</translation>
    </message>
    <message>
      <source>The file gives {count} {count|value|values} for each row, and the model has {outputs}: {known}.</source>
      <translation>Die Datei gibt {count} {count|Wert|Werte} je Zeile an, das Modell hat {outputs}: {known}.</translation>
    </message>
    <message>
      <source>The file has changed since the window read it.</source>
      <translation>Die Datei hat sich geändert, seit das Fenster sie gelesen hat.</translation>
    </message>
    <message>
      <source>The file has curly quotes, first on line {line}. They were read as straight ones.</source>
      <translation>Die Datei enthält typografische Anführungszeichen, zuerst in Zeile {line}. Sie wurden als gerade gelesen.</translation>
    </message>
    <message>
      <source>The file has no data rows.</source>
      <translation>Die Datei hat keine Datenzeilen.</translation>
    </message>
    <message>
      <source>The file has {size}, and the limit for its kind is {limit}.</source>
      <translation>Die Datei hat {size}; das Limit für ihre Art ist {limit}.</translation>
    </message>
    <message>
      <source>The file has: %1</source>
      <translation>Die Datei hat: %1</translation>
    </message>
    <message>
      <source>The file holds a Python object, such as a whole pickled model, and no state dict.</source>
      <translation>Die Datei enthält ein Python-Objekt, etwa ein ganzes mit pickle gespeichertes Modell, und kein State Dict.</translation>
    </message>
    <message>
      <source>The file holds the weights of several models, under these prefixes: {prefixes}</source>
      <translation>Die Datei enthält die Gewichte mehrerer Modelle, unter diesen Präfixen: {prefixes}</translation>
    </message>
    <message>
      <source>The file is not UTF-8 from line {line} on, so those bytes were read as {encoding}.</source>
      <translation>Die Datei ist ab Zeile {line} kein UTF-8, daher wurden diese Bytes als {encoding} gelesen.</translation>
    </message>
    <message>
      <source>The file is not strict JSON: it has comments, surplus commas or Python's spellings. It was read anyway.</source>
      <translation>Die Datei ist kein striktes JSON: Sie enthält Kommentare, überzählige Kommas oder Python-Schreibweisen. Sie wurde dennoch gelesen.</translation>
    </message>
    <message>
      <source>The file system refused an operation: {reason}.</source>
      <translation>Das Dateisystem hat einen Vorgang abgelehnt: {reason}.</translation>
    </message>
    <message>
      <source>The file's labels were matched to the model's by name.</source>
      <translation>Die Labels der Datei wurden denen des Modells nach Namen zugeordnet.</translation>
    </message>
    <message>
      <source>The file's labels were matched to the model's by number: {pairs}.</source>
      <translation>Die Labels der Datei wurden denen des Modells nach Nummer zugeordnet: {pairs}.</translation>
    </message>
    <message>
      <source>The files were kept as asked, though they do not answer as the model does in Fettle: {detail}.</source>
      <translation>Die Dateien wurden wie gewünscht behalten, obwohl sie nicht so antworten wie das Modell in Fettle: {detail}.</translation>
    </message>
    <message>
      <source>The folder "{name}" was taken to hold unlabelled texts, so its {count} {count|file is|files are} left out.</source>
      <translation>Der Ordner „{name}“ gilt als Ordner mit Texten ohne Label, daher {count|wird seine Datei|werden seine # Dateien} ausgelassen.</translation>
    </message>
    <message>
      <source>The folder has no {name}, so the judgements in {taken} are used.</source>
      <translation>Im Ordner fehlt {name}, daher werden die Relevanzurteile in {taken} verwendet.</translation>
    </message>
    <message>
      <source>The folder looks like one in BEIR's layout, but has no {name}.</source>
      <translation>Der Ordner sieht nach dem Aufbau von BEIR aus, doch es fehlt {name}.</translation>
    </message>
    <message>
      <source>The given label, then the predicted one. Choose a pair to see its rows.</source>
      <translation>Erst das vorgegebene Label, dann das vorhergesagte. Wählen Sie ein Paar, um seine Zeilen zu sehen.</translation>
    </message>
    <message>
      <source>The guesses for each mask appear here.</source>
      <translation>Hier erscheinen die Vorhersagen für jede Maske.</translation>
    </message>
    <message>
      <source>The guesses of a quick classifier, fitted to the labels so far.</source>
      <translation>Die Vorhersagen eines schnellen Klassifikators, der an die bisherigen Labels angepasst ist.</translation>
    </message>
    <message>
      <source>The host is ready.</source>
      <translation>Der Host ist bereit.</translation>
    </message>
    <message>
      <source>The host needs Python 3 with its venv module, a network, and {disk} GB of disk. Then install again. Without a network, copy LibTorch there and set FETTLE_TORCH_DIR in the host's login script.</source>
      <translation>Der Host braucht Python 3 mit dem Modul venv, ein Netzwerk und {disk} GB Speicherplatz. Installieren Sie dann erneut. Ohne Netzwerk kopieren Sie LibTorch dorthin und setzen FETTLE_TORCH_DIR im Login-Skript des Hosts.</translation>
    </message>
    <message>
      <source>The host needs tar, gzip and a home folder in which programs may run. If it lacks a library, build the same commit there, and name that program with "fettle hosts add {host} --program PATH".</source>
      <translation>Der Host braucht tar, gzip und einen Home-Ordner, in dem Programme laufen dürfen. Fehlt ihm eine Bibliothek, bauen Sie dort denselben Commit und geben Sie das Programm mit „fettle hosts add {host} --program PATH“ an.</translation>
    </message>
    <message>
      <source>The id "{id}" has one text on line {first}, and another on line {line}.</source>
      <translation>Die ID „{id}“ hat in Zeile {first} einen Text und in Zeile {line} einen anderen.</translation>
    </message>
    <message>
      <source>The inspector's file of changes to labels. When absent, NAME.edits.json beside NAME.json is used if it is there.</source>
      <translation>Die Datei des Inspektors mit Änderungen an Labels. Ohne Angabe gilt NAME.edits.json neben NAME.json, falls vorhanden.</translation>
    </message>
    <message>
      <source>The key of {host} is not the one that this machine knows, so it may be another machine.</source>
      <translation>Der Schlüssel von {host} ist nicht der, den dieser Rechner kennt. Es könnte also ein anderer Rechner sein.</translation>
    </message>
    <message>
      <source>The label "{label}" looks like another spelling of "{usual}".</source>
      <translation>Das Label „{label}“ scheint eine andere Schreibweise von „{usual}“ zu sein.</translation>
    </message>
    <message>
      <source>The label names are not usable: {detail}.</source>
      <translation>Die Label-Namen sind unbrauchbar: {detail}.</translation>
    </message>
    <message>
      <source>The labels are taken from {taken} for want of a better column. The file may have no labels.</source>
      <translation>Mangels einer besseren Spalte stammen die Labels aus {taken}. Vielleicht hat die Datei keine Labels.</translation>
    </message>
    <message>
      <source>The labels are taken from {taken}, but {other} could be meant too.</source>
      <translation>Die Labels stammen aus {taken}, doch auch {other} könnte gemeint sein.</translation>
    </message>
    <message>
      <source>The labels in {columns} are read as {task}, but could also be {other}.</source>
      <translation>Die Labels in {columns} werden als {task} gelesen, könnten aber auch {other} sein.</translation>
    </message>
    <message>
      <source>The labels were edited after that run began. The clone has the current edits, from {path}.</source>
      <translation>Die Labels wurden nach dem Start jenes Laufs geändert. Der Klon hat die aktuellen Änderungen, aus {path}.</translation>
    </message>
    <message>
      <source>The launcher's variable {variable} is missing or wrong.</source>
      <translation>Die Variable {variable} des Startprogramms fehlt oder ist falsch.</translation>
    </message>
    <message>
      <source>The limit of {max_length} tokens cuts off the answer of {count} {count|row|rows}, first on line {line}. The longest has {longest} tokens.</source>
      <translation>Das Limit von {max_length} Tokens schneidet in {count} {count|Zeile|Zeilen} die Antwort ab, zuerst in Zeile {line}. Die längste hat {longest} Tokens.</translation>
    </message>
    <message>
      <source>The list of hosts is damaged, or a later release of Fettle has written it.</source>
      <translation>Die Liste der Hosts ist beschädigt oder stammt von einer neueren Fettle-Version.</translation>
    </message>
    <message>
      <source>The loss or its gradient stopped being a finite number at step {step}.</source>
      <translation>Der Verlust oder sein Gradient war in Schritt {step} keine endliche Zahl mehr.</translation>
    </message>
    <message>
      <source>The map cannot be written to {path}.</source>
      <translation>Die Karte lässt sich nicht nach {path} schreiben.</translation>
    </message>
    <message>
      <source>The mean gap between the model's confidence and the share that is right.</source>
      <translation>Der mittlere Abstand zwischen der Konfidenz des Modells und dem Anteil, der richtig ist.</translation>
    </message>
    <message>
      <source>The memory plan on this page uses it. The run itself plans for the cards that it gets.</source>
      <translation>Der Speicherplan auf dieser Seite nutzt diesen Wert. Der Lauf selbst plant für die Karten, die er bekommt.</translation>
    </message>
    <message>
      <source>The messages or tools of {count} {count|row|rows} cannot be read, first on line {line}, which has: {found}</source>
      <translation>Die Nachrichten oder Tools von {count} {count|Zeile|Zeilen} sind nicht lesbar, zuerst in Zeile {line}. Dort steht: {found}</translation>
    </message>
    <message>
      <source>The metric that says which evaluation's model is kept; the lower loss breaks a tie. Automatic: f1_macro, mse for regression, f1 for entities, ndcg_10 for search models, or loss for language models.</source>
      <translation>Die Metrik, die bestimmt, von welcher Auswertung das Modell behalten wird; bei Gleichstand entscheidet der geringere Verlust. Automatisch: f1_macro, mse für Regression, f1 für Entitäten, ndcg_10 für Suchmodelle oder loss für Sprachmodelle.</translation>
    </message>
    <message>
      <source>The metrics say nothing of {count} {count|label|labels} that validation has no row of: {labels}.</source>
      <translation>Die Metriken sagen nichts über {count} {count|Label|Labels} ohne Validierungszeile: {labels}.</translation>
    </message>
    <message>
      <source>The model</source>
      <translation>Das Modell</translation>
    </message>
    <message>
      <source>The model "{name}" has no revision "{revision}".</source>
      <translation>Das Modell „{name}“ hat keine Revision „{revision}“.</translation>
    </message>
    <message>
      <source>The model can be tried once the run has completed or been stopped.</source>
      <translation>Das Modell lässt sich testen, sobald der Lauf fertig oder gestoppt ist.</translation>
    </message>
    <message>
      <source>The model cannot read this row; see Findings</source>
      <translation>Das Modell kann diese Zeile nicht lesen; siehe „Befunde“</translation>
    </message>
    <message>
      <source>The model could not answer this request: {detail}</source>
      <translation>Das Modell konnte diese Anfrage nicht beantworten: {detail}</translation>
    </message>
    <message>
      <source>The model gives values that are not numbers, before any training.</source>
      <translation>Das Modell liefert schon vor jedem Training Werte, die keine Zahlen sind.</translation>
    </message>
    <message>
      <source>The model has changed since it was converted. Convert it again.</source>
      <translation>Das Modell hat sich seit der Konvertierung geändert. Konvertieren Sie es erneut.</translation>
    </message>
    <message>
      <source>The model has no chat template, so it is trained with a plain one, which is saved with it.</source>
      <translation>Das Modell hat keine Chat-Vorlage, daher wird es mit einer einfachen trainiert, die mit ihm gespeichert wird.</translation>
    </message>
    <message>
      <source>The model has no files of sentence-transformers, so its pooling is taken to be "{pooling}".</source>
      <translation>Das Modell hat keine Dateien von sentence-transformers, daher wird als Pooling „{pooling}“ angenommen.</translation>
    </message>
    <message>
      <source>The model has no head for guessing masked tokens, so a new one is trained. The loss starts high, and the model may lose some of what it was tuned for.</source>
      <translation>Das Modell hat keinen Kopf zum Vorhersagen maskierter Tokens, daher wird ein neuer trainiert. Der Verlust beginnt hoch, und das Modell kann einen Teil dessen verlernen, wofür es getunt wurde.</translation>
    </message>
    <message>
      <source>The model has no token for {percent} % of the text, first on line {line}.</source>
      <translation>Das Modell hat für {percent} % des Textes kein Token, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>The model has no validation rows, so the conversion was checked on {count} texts of Fettle's own.</source>
      <translation>Das Modell hat keine Validierungszeilen, daher wurde die Konvertierung mit {count} Texten von Fettle geprüft.</translation>
    </message>
    <message>
      <source>The model has prompts for queries and for passages, and these texts got neither.</source>
      <translation>Das Modell hat Prompts für Anfragen und für Passagen, und diese Texte haben keinen davon erhalten.</translation>
    </message>
    <message>
      <source>The model has read {rows} texts.</source>
      <translation>Das Modell hat {rows} Texte gelesen.</translation>
    </message>
    <message>
      <source>The model has several chat templates ({names}), and none is its default.</source>
      <translation>Das Modell hat mehrere Chat-Vorlagen ({names}), und keine ist sein Standard.</translation>
    </message>
    <message>
      <source>The model has thresholds or a cut-off, and an ONNX file gives only scores.</source>
      <translation>Das Modell hat Schwellen oder einen Grenzwert, und eine ONNX-Datei liefert nur Werte.</translation>
    </message>
    <message>
      <source>The model has {name}, and Fettle reads only model.safetensors or pytorch_model.bin.</source>
      <translation>Das Modell hat {name}, doch Fettle liest nur model.safetensors oder pytorch_model.bin.</translation>
    </message>
    <message>
      <source>The model in {folder} has no {wanted}.</source>
      <translation>Dem Modell in {folder} fehlt: {wanted}.</translation>
    </message>
    <message>
      <source>The model is a decoder of the family "{family}", and Fettle writes ONNX only for encoders.</source>
      <translation>Das Modell ist ein Decoder der Familie „{family}“, und Fettle schreibt ONNX nur für Encoder.</translation>
    </message>
    <message>
      <source>The model is chosen on the validation rows, so test it on others.</source>
      <translation>Das Modell wird anhand der Validierungszeilen gewählt; testen Sie es daher mit anderen.</translation>
    </message>
    <message>
      <source>The model is complete, but it could not score the test file: {cause}</source>
      <translation>Das Modell ist fertig, konnte aber die Testdatei nicht bewerten: {cause}</translation>
    </message>
    <message>
      <source>The model is of the family "{family}", which Fettle cannot train.</source>
      <translation>Das Modell gehört zur Familie „{family}“, die Fettle nicht trainieren kann.</translation>
    </message>
    <message>
      <source>The model is on %1</source>
      <translation>Das Modell liegt auf %1</translation>
    </message>
    <message>
      <source>The model is on this machine now.</source>
      <translation>Das Modell liegt jetzt auf diesem Rechner.</translation>
    </message>
    <message>
      <source>The model is ready.</source>
      <translation>Das Modell ist bereit.</translation>
    </message>
    <message>
      <source>The model is saved, but its answers to validation rows are missing: {detail}</source>
      <translation>Das Modell ist gespeichert, doch seine Antworten auf Validierungszeilen fehlen: {detail}</translation>
    </message>
    <message>
      <source>The model leaves its prompts out of the pooling, which Fettle does not support.</source>
      <translation>Das Modell nimmt seine Prompts vom Pooling aus, was Fettle nicht unterstützt.</translation>
    </message>
    <message>
      <source>The model names no end token, so nothing could mark where an answer or a document ends.</source>
      <translation>Das Modell nennt kein End-Token, also könnte nichts das Ende einer Antwort oder eines Dokuments markieren.</translation>
    </message>
    <message>
      <source>The model needs {tokens} tokens for an average word, where about 1.3 is usual.</source>
      <translation>Das Modell braucht im Mittel {tokens} Tokens je Wort; üblich sind etwa 1,3.</translation>
    </message>
    <message>
      <source>The model of {path} is still on {host}.</source>
      <translation>Das Modell von {path} liegt noch auf {host}.</translation>
    </message>
    <message>
      <source>The model reads pairs of texts, and input {index} is a single text.</source>
      <translation>Das Modell liest Textpaare, und Eingabe {index} ist ein einzelner Text.</translation>
    </message>
    <message>
      <source>The model reads single texts, and input {index} is a pair.</source>
      <translation>Das Modell liest einzelne Texte, und Eingabe {index} ist ein Paar.</translation>
    </message>
    <message>
      <source>The model that is chosen on the Model page reads each text once. What it makes of them is kept, and the audit uses it too.</source>
      <translation>Das auf der Seite „Modell“ gewählte Modell liest jeden Text einmal. Das Ergebnis bleibt erhalten, und auch die Prüfung nutzt es.</translation>
    </message>
    <message>
      <source>The model that the run started from was not scored for comparison: {cause}</source>
      <translation>Das Ausgangsmodell des Laufs wurde nicht zum Vergleich bewertet: {cause}</translation>
    </message>
    <message>
      <source>The model that the run started from, on the same passages</source>
      <translation>Das Ausgangsmodell des Laufs, auf denselben Passagen</translation>
    </message>
    <message>
      <source>The model was trained for the task "{task}", and not to search.</source>
      <translation>Das Modell wurde für die Aufgabe „{task}“ trainiert und nicht zum Suchen.</translation>
    </message>
    <message>
      <source>The model was trained on pairs of texts, and no second text was found among: {columns}.</source>
      <translation>Das Modell wurde mit Textpaaren trainiert, doch ein zweiter Text fehlt unter: {columns}.</translation>
    </message>
    <message>
      <source>The model was trained with the column {missing}, which this file lacks, so {chosen} is used.</source>
      <translation>Das Modell wurde mit der Spalte {missing} trainiert, die dieser Datei fehlt, daher wird {chosen} verwendet.</translation>
    </message>
    <message>
      <source>The model's classifier is for other labels ({labels}), so a new one is trained.</source>
      <translation>Der Klassifikator des Modells gilt für andere Labels ({labels}), daher wird ein neuer trainiert.</translation>
    </message>
    <message>
      <source>The model's config has no "model_type", which names its family.</source>
      <translation>In der Konfiguration des Modells fehlt „model_type“, das seine Familie nennt.</translation>
    </message>
    <message>
      <source>The model's config is not usable: {detail}.</source>
      <translation>Die Konfiguration des Modells ist unbrauchbar: {detail}.</translation>
    </message>
    <message>
      <source>The model's config sets {key} to {value}, which Fettle does not support.</source>
      <translation>Die Konfiguration des Modells setzt {key} auf {value}, was Fettle nicht unterstützt.</translation>
    </message>
    <message>
      <source>The model's config.json has {key} {expected}, and the tokenizer gives that special token the id {found}.</source>
      <translation>In der config.json des Modells ist {key} {expected}, doch der Tokenizer gibt diesem Sondertoken die ID {found}.</translation>
    </message>
    <message>
      <source>The model's files lack {count} of its weights: {names}.</source>
      <translation>In den Modelldateien {count|fehlt|fehlen} {count} seiner Gewichte: {names}.</translation>
    </message>
    <message>
      <source>The model's folder also holds a PEFT adapter. Fettle uses the model without it.</source>
      <translation>Der Ordner des Modells enthält auch einen PEFT-Adapter. Fettle nutzt das Modell ohne ihn.</translation>
    </message>
    <message>
      <source>The model's folder has no tokenizer, so the plan takes every example to be {length} tokens long.</source>
      <translation>Der Ordner des Modells hat keinen Tokenizer, daher nimmt der Plan für jedes Beispiel eine Länge von {length} Tokens an.</translation>
    </message>
    <message>
      <source>The model's outputs stopped being finite numbers while it was answering.</source>
      <translation>Die Ausgaben des Modells waren beim Antworten keine endlichen Zahlen mehr.</translation>
    </message>
    <message>
      <source>The model's settings for generating ask for {keys}, which Fettle does not apply.</source>
      <translation>Die Generierungseinstellungen des Modells verlangen {keys}, was Fettle nicht anwendet.</translation>
    </message>
    <message>
      <source>The model's temperature of {temperature} is part of the ONNX file, whose logits are divided by it.</source>
      <translation>Die Temperatur {temperature} des Modells ist Teil der ONNX-Datei, deren Logits durch sie geteilt werden.</translation>
    </message>
    <message>
      <source>The model's tokenizer has no mask token, so this encoder cannot learn from plain text.</source>
      <translation>Der Tokenizer des Modells hat kein Maskentoken, daher kann dieser Encoder nicht aus reinem Text lernen.</translation>
    </message>
    <message>
      <source>The model's tokenizer is a {name}, which Fettle does not support.</source>
      <translation>Der Tokenizer des Modells ist ein {name}, den Fettle nicht unterstützt.</translation>
    </message>
    <message>
      <source>The model's tokenizer is not usable: {detail}.</source>
      <translation>Der Tokenizer des Modells ist unbrauchbar: {detail}.</translation>
    </message>
    <message>
      <source>The model's tokenizer is set to keep the end of a long text, and this run keeps the start.</source>
      <translation>Der Tokenizer des Modells soll das Ende eines langen Textes behalten, dieser Lauf behält aber den Anfang.</translation>
    </message>
    <message>
      <source>The model's tokenizer uses the {step} "{type}", which Fettle does not have.</source>
      <translation>Der Tokenizer des Modells nutzt {step} „{type}“, was Fettle nicht unterstützt.</translation>
    </message>
    <message>
      <source>The model's vectors pass through the module "{module}", which Fettle does not compute.</source>
      <translation>Die Vektoren des Modells durchlaufen das Modul „{module}“, das Fettle nicht berechnet.</translation>
    </message>
    <message>
      <source>The model's weights are already quantized with {method}, and Fettle cannot train those.</source>
      <translation>Die Gewichte des Modells sind bereits mit {method} quantisiert, und solche kann Fettle nicht trainieren.</translation>
    </message>
    <message>
      <source>The model's worker failed, and is started again: {detail}</source>
      <translation>Der Worker des Modells ist ausgefallen und wird neu gestartet: {detail}</translation>
    </message>
    <message>
      <source>The model's worker has failed, and the model is not loaded again yet.</source>
      <translation>Der Worker des Modells ist ausgefallen, und das Modell ist noch nicht wieder geladen.</translation>
    </message>
    <message>
      <source>The most languages</source>
      <translation>Die meisten Sprachen</translation>
    </message>
    <message>
      <source>The most tokens in one forward pass; a longer example goes alone. It changes speed and memory, not a step's examples. Automatic: what fits.</source>
      <translation>Die Höchstzahl an Tokens in einem Vorwärtsdurchlauf; ein längeres Beispiel läuft allein. Ändert Tempo und Speicher, nicht die Beispiele eines Schritts. Automatisch: was passt.</translation>
    </message>
    <message>
      <source>The name of a workbook's sheet, or of a table in a zip or JSON file. Automatic: the sheet with the most rows, or the training split.</source>
      <translation>Der Name eines Blatts einer Arbeitsmappe oder einer Tabelle in einer ZIP- oder JSON-Datei. Automatisch: das Blatt mit den meisten Zeilen oder der Trainingsteil.</translation>
    </message>
    <message>
      <source>The number format of the computation; the weights that are trained are kept in fp32. Automatic: bf16 on cards that have it, fp16 on older ones, fp32 on a CPU.</source>
      <translation>Das Zahlenformat der Berechnung; die trainierten Gewichte bleiben in fp32. Automatisch: bf16 auf Karten, die es können, fp16 auf älteren, fp32 auf einer CPU.</translation>
    </message>
    <message>
      <source>The number of optimizer steps. When given, it decides in place of the epochs.</source>
      <translation>Die Zahl der Optimiererschritte. Wenn angegeben, gilt sie statt der Epochen.</translation>
    </message>
    <message>
      <source>The numbers of "{label}" are large and close together, and {precision} has too few digits to tell them apart.</source>
      <translation>Die Zahlen von „{label}“ sind groß und liegen dicht beieinander, und {precision} hat zu wenige Stellen, um sie zu unterscheiden.</translation>
    </message>
    <message>
      <source>The numbers of "{label}" lie around {median}, give or take {spread}. A model's outputs hardly move that far.</source>
      <translation>Die Zahlen von „{label}“ liegen um {median}, plus oder minus {spread}. So weit bewegen sich die Ausgaben eines Modells kaum.</translation>
    </message>
    <message>
      <source>The other workers spend much of their time waiting for worker {rank} ({device}).</source>
      <translation>Die anderen Worker warten einen großen Teil der Zeit auf Worker {rank} ({device}).</translation>
    </message>
    <message>
      <source>The outputs of this {task} model are not probabilities of labels, so there is nothing to calibrate.</source>
      <translation>Die Ausgaben dieses {task}-Modells sind keine Wahrscheinlichkeiten von Labels, daher gibt es nichts zu kalibrieren.</translation>
    </message>
    <message>
      <source>The pairs with the lowest margin</source>
      <translation>Die Paare mit dem geringsten Abstand</translation>
    </message>
    <message>
      <source>The peak rate of AdamW. Automatic: chosen from the model's size and from whether LoRA is on.</source>
      <translation>Die Höchstrate von AdamW. Automatisch: nach der Modellgröße und danach, ob LoRA aktiv ist.</translation>
    </message>
    <message>
      <source>The pool is already fully labelled, in its column {column}. Those labels are not used.</source>
      <translation>Der Pool ist in seiner Spalte {column} schon vollständig gelabelt. Diese Labels werden nicht verwendet.</translation>
    </message>
    <message>
      <source>The precision of the saved model. Automatic: that of its source for a decoder, and fp32 for an encoder.</source>
      <translation>Das Zahlenformat des gespeicherten Modells. Automatisch: bei einem Decoder das seiner Quelle, bei einem Encoder fp32.</translation>
    </message>
    <message>
      <source>The pretrained model to start from. One from the Hub is downloaded only once.</source>
      <translation>Das vortrainierte Modell als Ausgangspunkt. Eines vom Hub wird nur einmal heruntergeladen.</translation>
    </message>
    <message>
      <source>The process that watches the run has not answered for {seconds} s, so the workers end themselves.</source>
      <translation>Der Prozess, der den Lauf überwacht, antwortet seit {seconds} s nicht, daher beenden sich die Worker.</translation>
    </message>
    <message>
      <source>The projections that get adapters: the four of attention, or those of the feed-forward layers too. Automatic: query and value in an encoder, and every projection in a decoder.</source>
      <translation>Die Projektionen, die Adapter erhalten: die vier der Attention oder auch die der Feed-Forward-Schichten. Automatisch: Query und Value in einem Encoder, alle Projektionen in einem Decoder.</translation>
    </message>
    <message>
      <source>The prompt of {count} {count|row|rows} already has a chat template's marks, first on line {line}. The model's template is put around them once more.</source>
      <translation>Der Prompt von {count} {count|Zeile|Zeilen} enthält bereits die Markierungen einer Chat-Vorlage, zuerst in Zeile {line}. Die Vorlage des Modells wird noch einmal darum gelegt.</translation>
    </message>
    <message>
      <source>The prompts are in {column}, but {count} {count|row has its|rows have theirs} elsewhere, first in {other} on line {line}.</source>
      <translation>Die Prompts stehen in {column}, doch {count} {count|Zeile hat ihren|Zeilen haben ihre} woanders, zuerst in {other} in Zeile {line}.</translation>
    </message>
    <message>
      <source>The queue keeps ending without finishing {path}.</source>
      <translation>Die Warteschlange endet immer wieder, ohne {path} abzuschließen.</translation>
    </message>
    <message>
      <source>The quick audit takes at most {limit} rows.</source>
      <translation>Die schnelle Prüfung nimmt höchstens {limit} Zeilen.</translation>
    </message>
    <message>
      <source>The recipe head_first adds a layer to the model, which a LoRA adapter cannot hold.</source>
      <translation>Das Rezept head_first fügt dem Modell eine Schicht hinzu, die ein LoRA-Adapter nicht aufnehmen kann.</translation>
    </message>
    <message>
      <source>The recipe head_first cannot be used with a model of the type {family}.</source>
      <translation>Das Rezept head_first ist mit einem Modell vom Typ {family} nicht nutzbar.</translation>
    </message>
    <message>
      <source>The recipe head_first is for texts with one label each, and the task is {task}.</source>
      <translation>Das Rezept head_first ist für Texte mit je einem Label, doch die Aufgabe ist {task}.</translation>
    </message>
    <message>
      <source>The repository "{name}" exists. Its files of the same names are replaced, and its others stay.</source>
      <translation>Das Repository „{name}“ existiert. Gleichnamige Dateien werden ersetzt, die übrigen bleiben.</translation>
    </message>
    <message>
      <source>The repository "{name}" is private, and stays so.</source>
      <translation>Das Repository „{name}“ ist privat und bleibt es.</translation>
    </message>
    <message>
      <source>The repository "{name}" is public, so everyone could download the model.</source>
      <translation>Das Repository „{name}“ ist öffentlich, jeder könnte das Modell also herunterladen.</translation>
    </message>
    <message>
      <source>The request asks for {count} answers, and the limit is {limit}.</source>
      <translation>Die Anfrage verlangt {count} Antworten, und das Limit ist {limit}.</translation>
    </message>
    <message>
      <source>The request is larger than the limit of {limit} bytes.</source>
      <translation>Die Anfrage überschreitet das Limit von {limit} Bytes.</translation>
    </message>
    <message>
      <source>The request is not valid HTTP, its headers are too long, or it did not arrive in time.</source>
      <translation>Die Anfrage ist kein gültiges HTTP, ihre Header sind zu lang, oder sie kam nicht rechtzeitig an.</translation>
    </message>
    <message>
      <source>The request lacks this server's token.</source>
      <translation>Der Anfrage fehlt das Token dieses Servers.</translation>
    </message>
    <message>
      <source>The request's JSON has more than {limit} fields.</source>
      <translation>Das JSON der Anfrage hat mehr als {limit} Felder.</translation>
    </message>
    <message>
      <source>The request's header {header} names {name}, so it may come from a foreign web page.</source>
      <translation>Der Header {header} der Anfrage nennt {name}, sie könnte also von einer fremden Webseite stammen.</translation>
    </message>
    <message>
      <source>The result is not affected. Please report this with the output of "fettle selftest {device}".</source>
      <translation>Das Ergebnis ist nicht betroffen. Bitte melden Sie das mit der Ausgabe von „fettle selftest {device}“.</translation>
    </message>
    <message>
      <source>The rows cannot be cut into {parts} parts: there {count|is only # row, group or time|are only # rows, groups or times} to tell apart.</source>
      <translation>Die Zeilen lassen sich nicht in {parts} Teile teilen: Zu unterscheiden {count|ist nur # Zeile, Gruppe oder Zeitangabe|sind nur # Zeilen, Gruppen oder Zeitangaben}.</translation>
    </message>
    <message>
      <source>The rows cannot be grouped by "{column}". The file has: {columns}.</source>
      <translation>Die Zeilen lassen sich nicht nach „{column}“ gruppieren. Die Datei hat: {columns}.</translation>
    </message>
    <message>
      <source>The rows cannot be written to {path}.</source>
      <translation>Die Zeilen lassen sich nicht nach {path} schreiben.</translation>
    </message>
    <message>
      <source>The rows do not fit on one sheet, so they take {sheets} sheets.</source>
      <translation>Die Zeilen passen nicht auf ein Blatt und belegen daher {sheets} Blätter.</translation>
    </message>
    <message>
      <source>The rows fall into no groups</source>
      <translation>Die Zeilen bilden keine Gruppen</translation>
    </message>
    <message>
      <source>The rows in {path} were scored by another model.</source>
      <translation>Die Zeilen in {path} wurden von einem anderen Modell bewertet.</translation>
    </message>
    <message>
      <source>The rows that the model expected least</source>
      <translation>Die Zeilen, die das Modell am wenigsten erwartet hat</translation>
    </message>
    <message>
      <source>The rows whose results are shown</source>
      <translation>Die Zeilen, deren Ergebnisse gezeigt werden</translation>
    </message>
    <message>
      <source>The run goes on by itself from step {step}, after this: {cause}</source>
      <translation>Der Lauf geht von selbst ab Schritt {step} weiter, nach diesem Vorfall: {cause}</translation>
    </message>
    <message>
      <source>The run has written nothing for {seconds} s, so its "fettle" process is frozen or suspended.</source>
      <translation>Der Lauf hat seit {seconds} s nichts geschrieben; sein „fettle“-Prozess hängt oder ist angehalten.</translation>
    </message>
    <message>
      <source>The run in {path} has no model on {host} yet.</source>
      <translation>Der Lauf in {path} hat auf {host} noch kein Modell.</translation>
    </message>
    <message>
      <source>The run in {path} is not going: it is {status}.</source>
      <translation>Der Lauf in {path} ist nicht aktiv. Sein Status: {status}.</translation>
    </message>
    <message>
      <source>The run in {path} is still going on {host}.</source>
      <translation>Der Lauf in {path} läuft auf {host} noch.</translation>
    </message>
    <message>
      <source>The run in {path} is still going.</source>
      <translation>Der Lauf in {path} ist noch aktiv.</translation>
    </message>
    <message>
      <source>The run is no longer followed, and continues on {host}.</source>
      <translation>Der Lauf wird nicht mehr verfolgt und geht auf {host} weiter.</translation>
    </message>
    <message>
      <source>The run is still training</source>
      <translation>Der Lauf trainiert noch</translation>
    </message>
    <message>
      <source>The run uses only {devices}, as more GPUs would mostly wait for each other. A step takes an estimated {step} ms, and {other_step} ms on {other_count} GPUs.</source>
      <translation>Der Lauf nutzt nur {devices}, da mehr GPUs vor allem aufeinander warten würden. Ein Schritt dauert geschätzt {step} ms, auf {other_count} GPUs {other_step} ms.</translation>
    </message>
    <message>
      <source>The run uses only {devices}. The other free GPUs lack the memory or the precision, or MIG keeps them from working together.</source>
      <translation>Der Lauf nutzt nur {devices}. Den anderen freien GPUs fehlt der Speicher oder das Zahlenformat, oder MIG verhindert ihre Zusammenarbeit.</translation>
    </message>
    <message>
      <source>The run uses {devices}, as a step has enough work to share. It takes an estimated {step} ms, and {other_step} ms on {other_count} {other_count|GPU|GPUs}.</source>
      <translation>Der Lauf nutzt {devices}, da ein Schritt genug Arbeit zum Aufteilen bietet. Er dauert geschätzt {step} ms, auf {other_count} {other_count|GPU|GPUs} {other_step} ms.</translation>
    </message>
    <message>
      <source>The run uses {devices}, as it does not fit in the memory of fewer GPUs.</source>
      <translation>Der Lauf nutzt {devices}, da er nicht in den Speicher von weniger GPUs passt.</translation>
    </message>
    <message>
      <source>The run was cut off without a word: its "fettle" process was killed, or the machine went down.</source>
      <translation>Der Lauf brach ohne Meldung ab: Sein „fettle“-Prozess wurde beendet oder der Rechner fiel aus.</translation>
    </message>
    <message>
      <source>The run was stopped before it began.</source>
      <translation>Der Lauf wurde gestoppt, bevor er begann.</translation>
    </message>
    <message>
      <source>The run was stopped while it mined hard negatives, before its next step.</source>
      <translation>Der Lauf wurde bei der Suche nach Hard Negatives gestoppt, vor seinem nächsten Schritt.</translation>
    </message>
    <message>
      <source>The run was stopped while it scored the test file. Its model is complete.</source>
      <translation>Der Lauf wurde beim Bewerten der Testdatei gestoppt. Sein Modell ist fertig.</translation>
    </message>
    <message>
      <source>The run {path} has no finished model to continue from.</source>
      <translation>Der Lauf {path} hat kein fertiges Modell, mit dem sich fortfahren ließe.</translation>
    </message>
    <message>
      <source>The run's config.json has been edited: {key} was {was} and is now {now}.</source>
      <translation>Die config.json des Laufs wurde geändert: {key} war {was} und ist jetzt {now}.</translation>
    </message>
    <message>
      <source>The run's hard negatives are missing or damaged, so they are mined again.</source>
      <translation>Die Hard Negatives des Laufs fehlen oder sind beschädigt, daher werden sie neu gesucht.</translation>
    </message>
    <message>
      <source>The run's model is missing</source>
      <translation>Das Modell des Laufs fehlt</translation>
    </message>
    <message>
      <source>The run's training file is gone or has changed, so these rows were not checked for leaks from it.</source>
      <translation>Die Trainingsdatei des Laufs fehlt oder hat sich geändert, daher wurden diese Zeilen nicht auf Überschneidungen mit ihr geprüft.</translation>
    </message>
    <message>
      <source>The run's {input} changed after it began, so it cannot go on as it would have.</source>
      <translation>Eine Eingabe des Laufs ({input}) hat sich seit dem Start geändert, daher kann er nicht unverändert weitergehen.</translation>
    </message>
    <message>
      <source>The same as the reference</source>
      <translation>Gleich der Referenz</translation>
    </message>
    <message>
      <source>The saved model is not affected. Restore the file from a copy, or clone the run and train it again.</source>
      <translation>Das gespeicherte Modell ist nicht betroffen. Stellen Sie die Datei aus einer Kopie wieder her oder klonen Sie den Lauf und trainieren Sie ihn erneut.</translation>
    </message>
    <message>
      <source>The scores here compare fairly between runs: tuned thresholds flatter the validation rows that they were tuned on.</source>
      <translation>Die Werte hier lassen sich fair zwischen Läufen vergleichen: Abgestimmte Schwellen schönen das Ergebnis auf den Validierungszeilen, an denen sie abgestimmt wurden.</translation>
    </message>
    <message>
      <source>The search goes on without it. A rate that is too high is the usual cause.</source>
      <translation>Die Suche geht ohne ihn weiter. Meist ist eine zu hohe Lernrate die Ursache.</translation>
    </message>
    <message>
      <source>The server answers programs on this machine, and ends with the window.</source>
      <translation>Der Server antwortet Programmen auf diesem Rechner und endet mit dem Fenster.</translation>
    </message>
    <message>
      <source>The server has ended without being asked to. {words}</source>
      <translation>Der Server hat sich unaufgefordert beendet. {words}</translation>
    </message>
    <message>
      <source>The server is at its limit of {limit} requests under way.</source>
      <translation>Der Server hat sein Limit von {limit} gleichzeitigen Anfragen erreicht.</translation>
    </message>
    <message>
      <source>The server's token is empty, or has characters that cannot be sent in a header.</source>
      <translation>Das Token des Servers ist leer oder enthält Zeichen, die sich nicht in einem Header senden lassen.</translation>
    </message>
    <message>
      <source>The setting "{setting}" of {host} cannot be "{value}".</source>
      <translation>Die Einstellung „{setting}“ von {host} kann nicht „{value}“ sein.</translation>
    </message>
    <message>
      <source>The share of each target that is spread evenly over the other answers too.</source>
      <translation>Der Anteil jedes Zielwerts, der gleichmäßig auch auf die anderen Antworten verteilt wird.</translation>
    </message>
    <message>
      <source>The share of each text's tokens that an encoder must guess when it learns from plain text. Automatic: 0.15.</source>
      <translation>Der Anteil der Tokens jedes Textes, den ein Encoder vorhersagen muss, wenn er aus reinem Text lernt. Automatisch: 0.15.</translation>
    </message>
    <message>
      <source>The share of generated answers that equal their reference, with its 95 % interval.</source>
      <translation>Der Anteil der erzeugten Antworten, die ihrer Referenz gleichen, mit seinem 95-%-Intervall.</translation>
    </message>
    <message>
      <source>The spans fit their words only as data.offsets {counting}, and were read so.</source>
      <translation>Die Spans passen nur mit data.offsets {counting} zu ihren Wörtern und wurden so gelesen.</translation>
    </message>
    <message>
      <source>The spans on line {line} fit their text in more than one way of counting.</source>
      <translation>Die Spans in Zeile {line} passen in mehr als einer Zählweise zu ihrem Text.</translation>
    </message>
    <message>
      <source>The steps since then are done again. If you did not change the file, check the disk.</source>
      <translation>Die Schritte seitdem werden wiederholt. Haben Sie die Datei nicht geändert, prüfen Sie den Datenträger.</translation>
    </message>
    <message>
      <source>The table is larger than a workbook's limit of {columns} columns and 4 GB.</source>
      <translation>Die Tabelle überschreitet das Limit einer Arbeitsmappe von {columns} Spalten und 4 GB.</translation>
    </message>
    <message>
      <source>The table is larger than the limit of 2 GB.</source>
      <translation>Die Tabelle ist größer als das Limit von 2 GB.</translation>
    </message>
    <message>
      <source>The table starts on line {line}. What stands above it was taken for a title.</source>
      <translation>Die Tabelle beginnt in Zeile {line}. Was darüber steht, gilt als Titel.</translation>
    </message>
    <message>
      <source>The tag {tag} on line {line} has no name.</source>
      <translation>Das Tag {tag} in Zeile {line} hat keinen Namen.</translation>
    </message>
    <message>
      <source>The tags are numbers with no names. Judged by their order, they mean: {meanings}.</source>
      <translation>Die Tags sind Zahlen ohne Namen. Nach ihrer Reihenfolge zu urteilen, bedeuten sie: {meanings}.</translation>
    </message>
    <message>
      <source>The task {task} needs a model that writes text. This one is an encoder ({family}), which only reads it.</source>
      <translation>Die Aufgabe {task} braucht ein Modell, das Text schreibt. Dieses ist ein Encoder ({family}), der ihn nur liest.</translation>
    </message>
    <message>
      <source>The test file has no labelled row: its label column ({columns}) is missing or holds no label.</source>
      <translation>Die Testdatei hat keine gelabelte Zeile: Ihre Label-Spalte ({columns}) fehlt oder enthält kein Label.</translation>
    </message>
    <message>
      <source>The test file has no row that can be scored.</source>
      <translation>Die Testdatei hat keine Zeile, die sich bewerten lässt.</translation>
    </message>
    <message>
      <source>The test file has the label "{value}" on line {line}, which training never has.</source>
      <translation>Die Testdatei hat in Zeile {line} das Label „{value}“, das im Training nie vorkommt.</translation>
    </message>
    <message>
      <source>The test file has the label "{value}" on line {line}. Training has it only in another case or width.</source>
      <translation>Die Testdatei hat in Zeile {line} das Label „{value}“. Im Training kommt es nur in anderer Großschreibung oder Zeichenbreite vor.</translation>
    </message>
    <message>
      <source>The test file lacks the training file's {count|column|columns} {missing}. It has: {columns}.</source>
      <translation>Der Testdatei {count|fehlt die Spalte|fehlen die Spalten} {missing} der Trainingsdatei. Sie hat: {columns}.</translation>
    </message>
    <message>
      <source>The test file writes its labels in another form than the training file does.</source>
      <translation>Die Testdatei schreibt ihre Labels in anderer Form als die Trainingsdatei.</translation>
    </message>
    <message>
      <source>The text goes on. Copy its row to get all of it.</source>
      <translation>Der Text geht weiter. Kopieren Sie seine Zeile, um ihn ganz zu erhalten.</translation>
    </message>
    <message>
      <source>The texts and labels were not found</source>
      <translation>Texte und Labels wurden nicht gefunden</translation>
    </message>
    <message>
      <source>The texts are equally long, and no other column divides them.</source>
      <translation>Die Texte sind gleich lang, und keine andere Spalte unterteilt sie.</translation>
    </message>
    <message>
      <source>The texts are taken from {taken}, but {other} could be meant too.</source>
      <translation>Die Texte stammen aus {taken}, doch auch {other} könnte gemeint sein.</translation>
    </message>
    <message>
      <source>The texts have no labels</source>
      <translation>Die Texte haben keine Labels</translation>
    </message>
    <message>
      <source>The texts have not been read</source>
      <translation>Die Texte wurden noch nicht gelesen</translation>
    </message>
    <message>
      <source>The texts may have changed after they were annotated. Check data.text, or mend those spans in the inspector.</source>
      <translation>Die Texte wurden womöglich nach dem Annotieren geändert. Prüfen Sie data.text oder korrigieren Sie diese Spans im Inspektor.</translation>
    </message>
    <message>
      <source>The time ran out before every trial had ended, so the winner is the best so far.</source>
      <translation>Die Zeit lief ab, bevor alle Versuche beendet waren, daher ist der Sieger der bisher beste.</translation>
    </message>
    <message>
      <source>The tokenizer finds only special or unknown tokens in {count} {count|row|rows}, from line {line} on, so there is nothing to learn or to measure.</source>
      <translation>Der Tokenizer findet in {count} {count|Zeile|Zeilen} nur Sondertokens oder unbekannte Tokens, ab Zeile {line}; es gibt also nichts zu lernen oder zu messen.</translation>
    </message>
    <message>
      <source>The tokenizer has only {entries} entries, and the model has embeddings for {vocabulary}.</source>
      <translation>Der Tokenizer hat nur {entries} Einträge, das Modell aber Embeddings für {vocabulary}.</translation>
    </message>
    <message>
      <source>The tokenizer has {entries} entries, and the model has embeddings for only {vocabulary}.</source>
      <translation>Der Tokenizer hat {entries} Einträge, das Modell aber nur Embeddings für {vocabulary}.</translation>
    </message>
    <message>
      <source>The tokenizer's settings name the special token {token}, which the model has no embedding for. It is read as ordinary text.</source>
      <translation>Die Einstellungen des Tokenizers nennen das Sondertoken {token}, für das das Modell kein Embedding hat. Es wird als gewöhnlicher Text gelesen.</translation>
    </message>
    <message>
      <source>The trained model is saved. To compare, run "fettle evaluate" on the base model.</source>
      <translation>Das trainierte Modell ist gespeichert. Zum Vergleich führen Sie „fettle evaluate“ mit dem Basismodell aus.</translation>
    </message>
    <message>
      <source>The trained model will need {bytes} to run, and a device has {free}. Training fits, but scoring a test file, answering held-out rows and trying the model out on that device will not.</source>
      <translation>Das trainierte Modell wird zum Ausführen {bytes} brauchen, und ein Gerät hat {free}. Das Training passt, nicht aber das Bewerten einer Testdatei, das Beantworten zurückgehaltener Zeilen und das Ausprobieren des Modells auf diesem Gerät.</translation>
    </message>
    <message>
      <source>The training file has pairs of texts, but the pool has no second text. It has: {columns}.</source>
      <translation>Die Trainingsdatei hat Textpaare, doch der Pool hat keinen zweiten Text. Er hat: {columns}.</translation>
    </message>
    <message>
      <source>The translations were made by a language model.</source>
      <translation>Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
      <source>The trash takes only what is on this machine. What is deleted on %1 cannot be brought back, and that includes a model that was not fetched.</source>
      <translation>Der Papierkorb nimmt nur auf, was auf diesem Rechner liegt. Was auf %1 gelöscht wird, lässt sich nicht wiederherstellen, auch kein Modell, das nicht geholt wurde.</translation>
    </message>
    <message>
      <source>The turns of {count} {count|row are|rows are} out of order, first on line {line}, which has: {roles}.</source>
      <translation>Die Beiträge von {count} {count|Zeile|Zeilen} stehen in falscher Reihenfolge, zuerst in Zeile {line}. Dort steht: {roles}.</translation>
    </message>
    <message>
      <source>The upload to "{name}" got no usable answer from {host}: {reason}.</source>
      <translation>Der Upload nach „{name}“ bekam von {host} keine brauchbare Antwort: {reason}.</translation>
    </message>
    <message>
      <source>The upload to "{name}" was stopped on request.</source>
      <translation>Der Upload nach „{name}“ wurde auf Wunsch gestoppt.</translation>
    </message>
    <message>
      <source>The upload was cancelled.</source>
      <translation>Der Upload wurde abgebrochen.</translation>
    </message>
    <message>
      <source>The usual baseline</source>
      <translation>Der übliche Maßstab</translation>
    </message>
    <message>
      <source>The validation file has no labelled row: its label column ({columns}) is missing or holds no label.</source>
      <translation>Die Validierungsdatei hat keine Zeile mit Label: Ihre Label-Spalte ({columns}) fehlt oder enthält kein Label.</translation>
    </message>
    <message>
      <source>The validation file has the label "{value}" on line {line}, which training never has.</source>
      <translation>Die Validierungsdatei hat in Zeile {line} das Label „{value}“, das im Training nie vorkommt.</translation>
    </message>
    <message>
      <source>The validation file has the label "{value}" on line {line}. Training has it only in another case or width.</source>
      <translation>Die Validierungsdatei hat in Zeile {line} das Label „{value}“. Im Training kommt es nur in anderer Großschreibung oder Zeichenbreite vor.</translation>
    </message>
    <message>
      <source>The validation file lacks the training file's {count|column|columns} {missing}. It has: {columns}.</source>
      <translation>In der Validierungsdatei {count|fehlt die Spalte|fehlen die Spalten} {missing} der Trainingsdatei. Sie hat: {columns}.</translation>
    </message>
    <message>
      <source>The values give only {count|# different trial|# different trials}.</source>
      <translation>Die Werte ergeben nur {count|# Versuch|# verschiedene Versuche}.</translation>
    </message>
    <message>
      <source>The vectors would replace the file of {key}.</source>
      <translation>Die Vektoren würden die Datei von {key} ersetzen.</translation>
    </message>
    <message>
      <source>The vocabulary is cased, but texts are lower-cased, because no "do_lower_case" says otherwise.</source>
      <translation>Das Vokabular unterscheidet Groß- und Kleinschreibung, doch Texte werden kleingeschrieben, weil kein „do_lower_case“ etwas anderes sagt.</translation>
    </message>
    <message>
      <source>The warm-up takes {warmup} steps and the run only {steps}, so the learning rate is never reached.</source>
      <translation>Das Aufwärmen dauert {warmup} Schritte, der Lauf nur {steps}. Die Lernrate wird also nie erreicht.</translation>
    </message>
    <message>
      <source>The weight {name} has a value that is not a number, or is too large for 16 bits.</source>
      <translation>Das Gewicht {name} hat einen Wert, der keine Zahl oder zu groß für 16 Bit ist.</translation>
    </message>
    <message>
      <source>The weight {name} has the shape [{found}], and the model's config asks for [{expected}].</source>
      <translation>Das Gewicht {name} hat die Form [{found}]; die Konfiguration des Modells verlangt [{expected}].</translation>
    </message>
    <message>
      <source>The weight {name} is stored as {type}.</source>
      <translation>Das Gewicht {name} ist als {type} gespeichert.</translation>
    </message>
    <message>
      <source>The weights in {path} have changed since the server started, and may not fit its labels or tokenizer.</source>
      <translation>Die Gewichte in {path} haben sich seit dem Start des Servers geändert und passen womöglich nicht zu seinen Labels oder seinem Tokenizer.</translation>
    </message>
    <message>
      <source>The weights were checked in Fettle. How llama.cpp reads the tokenizer and the settings was not checked.</source>
      <translation>Die Gewichte wurden in Fettle geprüft. Wie llama.cpp den Tokenizer und die Einstellungen liest, wurde nicht geprüft.</translation>
    </message>
    <message>
      <source>The wheel zooms, and dragging with Shift or the right button moves the map.</source>
      <translation>Das Mausrad zoomt, und Ziehen mit Umschalt oder der rechten Taste verschiebt die Karte.</translation>
    </message>
    <message>
      <source>The whole log is {log} on the host. The cluster's nodes must share the login node's home folder.</source>
      <translation>Das ganze Protokoll steht in {log} auf dem Host. Die Knoten des Clusters müssen den Home-Ordner des Login-Knotens teilen.</translation>
    </message>
    <message>
      <source>The whole message is in {log}. "fettle resume" goes on from the last checkpoint.</source>
      <translation>Die ganze Meldung steht in {log}. „fettle resume“ macht beim letzten Checkpoint weiter.</translation>
    </message>
    <message>
      <source>The window ended before this job did.</source>
      <translation>Das Fenster wurde beendet, bevor dieser Job fertig war.</translation>
    </message>
    <message>
      <source>The winner really beats the default settings.</source>
      <translation>Der Sieger schlägt die Standardeinstellungen tatsächlich.</translation>
    </message>
    <message>
      <source>The winner's difference from the default settings could be chance.</source>
      <translation>Der Unterschied des Siegers zu den Standardeinstellungen könnte Zufall sein.</translation>
    </message>
    <message>
      <source>The words that moved a prediction cannot be found when the task is {task}.</source>
      <translation>Bei der Aufgabe {task} lässt sich nicht ermitteln, welche Wörter eine Vorhersage beeinflusst haben.</translation>
    </message>
    <message>
      <source>The workers mix CPUs and GPUs, which cannot train together.</source>
      <translation>Die Worker mischen CPUs und GPUs, die nicht zusammen trainieren können.</translation>
    </message>
    <message>
      <source>The zip file holds several files: {names}.</source>
      <translation>Die ZIP-Datei enthält mehrere Dateien: {names}.</translation>
    </message>
    <message>
      <source>Their head</source>
      <translation>Den Anfang</translation>
    </message>
    <message>
      <source>Their tail</source>
      <translation>Das Ende</translation>
    </message>
    <message>
      <source>Their texts or labels have changed. Look at those rows again.</source>
      <translation>Ihre Texte oder Labels haben sich geändert. Sehen Sie sich diese Zeilen erneut an.</translation>
    </message>
    <message>
      <source>There are guesses only where each text has one class.</source>
      <translation>Vorhersagen gibt es nur, wenn jeder Text eine Klasse hat.</translation>
    </message>
    <message>
      <source>There are more than {limit} different entity types.</source>
      <translation>Es gibt mehr als {limit} verschiedene Entitätstypen.</translation>
    </message>
    <message>
      <source>There are no labels to count.</source>
      <translation>Es gibt keine Labels zu zählen.</translation>
    </message>
    <message>
      <source>There are no rows yet</source>
      <translation>Noch keine Zeilen</translation>
    </message>
    <message>
      <source>There are no scores by the data's other columns. {cause}</source>
      <translation>Es gibt keine Werte nach den übrigen Spalten der Daten. {cause}</translation>
    </message>
    <message>
      <source>There are {count} different labels, and the limit is {limit}.</source>
      <translation>Es gibt {count} verschiedene Labels; das Limit ist {limit}.</translation>
    </message>
    <message>
      <source>There are {rows} texts, and vectors are computed for at most {limit} at once.</source>
      <translation>Es gibt {rows} Texte, doch Vektoren werden für höchstens {limit} auf einmal berechnet.</translation>
    </message>
    <message>
      <source>There is no column {column}. The file's columns are: {listed}.</source>
      <translation>Es gibt keine Spalte {column}. Die Spalten der Datei sind: {listed}.</translation>
    </message>
    <message>
      <source>There is no encoding called "{encoding}".</source>
      <translation>Es gibt keine Kodierung namens „{encoding}“.</translation>
    </message>
    <message>
      <source>There is no file {path}.</source>
      <translation>Die Datei {path} gibt es nicht.</translation>
    </message>
    <message>
      <source>There is no fold {fold} among {folds}.</source>
      <translation>Unter {folds} Folds gibt es keinen Fold {fold}.</translation>
    </message>
    <message>
      <source>There is no folder "{name}", and the Hub shows no such model (HTTP {status}).</source>
      <translation>Es gibt keinen Ordner „{name}“, und der Hub zeigt kein solches Modell (HTTP {status}).</translation>
    </message>
    <message>
      <source>There is no folder "{name}", but there is "{nearest}".</source>
      <translation>Es gibt keinen Ordner „{name}“, wohl aber „{nearest}“.</translation>
    </message>
    <message>
      <source>There is no model yet</source>
      <translation>Noch kein Modell</translation>
    </message>
    <message>
      <source>There is no option "{key}".</source>
      <translation>Es gibt keine Option „{key}“.</translation>
    </message>
    <message>
      <source>There is no route {path} for a model of this kind.</source>
      <translation>Für ein Modell dieser Art gibt es keine Route {path}.</translation>
    </message>
    <message>
      <source>There is no sheet "{sheet}". The workbook has: {sheets}.</source>
      <translation>Es gibt kein Blatt „{sheet}“. Die Arbeitsmappe hat: {sheets}.</translation>
    </message>
    <message>
      <source>There is no table "{name}". The file has: {names}.</source>
      <translation>Es gibt keine Tabelle „{name}“. Die Datei hat: {names}.</translation>
    </message>
    <message>
      <source>There is no {device}: this machine shows {count} {count|GPU|GPUs}.</source>
      <translation>{device} gibt es nicht: Dieser Rechner zeigt {count} {count|GPU|GPUs}.</translation>
    </message>
    <message>
      <source>There is nothing to stop.</source>
      <translation>Es gibt nichts zu stoppen.</translation>
    </message>
    <message>
      <source>There is nothing to suggest: each of the pool's {rows} {rows|text|texts} is labelled already, dropped or empty.</source>
      <translation>Es gibt nichts vorzuschlagen: {rows|Der einzige Text|Jeder der # Texte} des Pools ist schon gelabelt, verworfen oder leer.</translation>
    </message>
    <message>
      <source>There is nothing to suggest: every row of the training file has a label, and there is no pool.</source>
      <translation>Es gibt nichts vorzuschlagen: Jede Zeile der Trainingsdatei hat ein Label, und es gibt keinen Pool.</translation>
    </message>
    <message>
      <source>These are "auto", so flags or Fettle decide them: {keys}.</source>
      <translation>Diese stehen auf „auto“, also entscheiden Flags oder Fettle: {keys}.</translation>
    </message>
    <message>
      <source>These entity types differ only in case: {types}.</source>
      <translation>Diese Entitätstypen unterscheiden sich nur in der Groß- und Kleinschreibung: {types}.</translation>
    </message>
    <message>
      <source>These have no effect in Fettle: {keys}.</source>
      <translation>Diese haben in Fettle keine Wirkung: {keys}.</translation>
    </message>
    <message>
      <source>These labels differ only in case, width or a full stop: {labels}.</source>
      <translation>Diese Labels unterscheiden sich nur in Großschreibung, Zeichenbreite oder einem Punkt: {labels}.</translation>
    </message>
    <message>
      <source>These runs cannot be ranked, because they have no results on the same validation rows.</source>
      <translation>Diese Läufe lassen sich nicht in eine Rangfolge bringen, weil sie keine Ergebnisse auf denselben Validierungszeilen haben.</translation>
    </message>
    <message>
      <source>These runs could not be compared.</source>
      <translation>Diese Läufe ließen sich nicht vergleichen.</translation>
    </message>
    <message>
      <source>These scores ignore the thresholds that the model predicts with. With those, the macro F1 is {f1}.</source>
      <translation>Diese Werte lassen die Schwellen außer Acht, mit denen das Modell vorhersagt. Mit ihnen beträgt der Makro-F1 {f1}.</translation>
    </message>
    <message>
      <source>These scores rest on only {rows} {rows|row|rows}, so go by their intervals.</source>
      <translation>Diese Werte beruhen auf nur {rows} {rows|Zeile|Zeilen}; richten Sie sich daher nach ihren Intervallen.</translation>
    </message>
    <message>
      <source>They can be accepted once there is an estimate of the accuracy.</source>
      <translation>Sie lassen sich annehmen, sobald es eine Schätzung der Genauigkeit gibt.</translation>
    </message>
    <message>
      <source>They split the gradients too. It saves more, and is slower when a step needs several passes.</source>
      <translation>Sie teilen auch die Gradienten auf. Spart mehr und ist langsamer, wenn ein Schritt mehrere Durchläufe braucht.</translation>
    </message>
    <message>
      <source>They split the weights too, and fetch each layer when it is needed. The least memory, and the most traffic.</source>
      <translation>Sie teilen auch die Gewichte auf und holen jede Schicht bei Bedarf. Am wenigsten Speicher, am meisten Datenverkehr.</translation>
    </message>
    <message>
      <source>This Fettle has no worker to send. Choose the .tar.gz that “./run package” makes of the same commit.</source>
      <translation>Dieses Fettle hat keinen Worker zum Senden. Wählen Sie die .tar.gz-Datei, die „./run package“ aus demselben Commit erzeugt.</translation>
    </message>
    <message>
      <source>This Fettle has no worker, so it cannot be installed on {host}.</source>
      <translation>Dieses Fettle hat keinen Worker und lässt sich daher nicht auf {host} installieren.</translation>
    </message>
    <message>
      <source>This Fettle was built without its worker, so no model can run on this machine.</source>
      <translation>Dieses Fettle wurde ohne seinen Worker gebaut, daher kann auf diesem Rechner kein Modell laufen.</translation>
    </message>
    <message>
      <source>This build of Fettle cannot run on {host}. It needs {needed}, and the host has {found}.</source>
      <translation>Dieser Build von Fettle kann auf {host} nicht laufen. Er braucht {needed}, und der Host hat {found}.</translation>
    </message>
    <message>
      <source>This file has no labels to score the model against. Its columns are: {columns}.</source>
      <translation>Diese Datei hat keine Labels, an denen sich das Modell messen ließe. Ihre Spalten sind: {columns}.</translation>
    </message>
    <message>
      <source>This file has no labels. Its columns are: {columns}.</source>
      <translation>Diese Datei hat keine Labels. Ihre Spalten sind: {columns}.</translation>
    </message>
    <message>
      <source>This file holds dialogues, but the model continues plain text, so only the column {column} is scored.</source>
      <translation>Diese Datei enthält Dialoge, doch das Modell setzt reinen Text fort, daher wird nur die Spalte {column} bewertet.</translation>
    </message>
    <message>
      <source>This file of a checkpoint is not as it was saved.</source>
      <translation>Diese Datei eines Checkpoints ist nicht mehr so, wie sie gespeichert wurde.</translation>
    </message>
    <message>
      <source>This file of tensors is damaged or incomplete: {detail}.</source>
      <translation>Diese Tensordatei ist beschädigt oder unvollständig: {detail}.</translation>
    </message>
    <message>
      <source>This has to be fitted on rows that the model has scored, and {path} has none.</source>
      <translation>Das muss an Zeilen angepasst werden, die das Modell bewertet hat, doch {path} hat keine.</translation>
    </message>
    <message>
      <source>This is a Git LFS pointer, not the file that it stands for.</source>
      <translation>Das ist ein Git-LFS-Zeiger, nicht die Datei, für die er steht.</translation>
    </message>
    <message>
      <source>This is a PEFT adapter for {base}, and not a model as transformers saves it.</source>
      <translation>Das ist ein PEFT-Adapter für {base} und kein Modell, wie transformers es speichert.</translation>
    </message>
    <message>
      <source>This is known once the data is readable and the model is downloaded.</source>
      <translation>Das steht fest, sobald die Daten lesbar sind und das Modell heruntergeladen ist.</translation>
    </message>
    <message>
      <source>This is known once the host can be used.</source>
      <translation>Das steht fest, sobald der Host nutzbar ist.</translation>
    </message>
    <message>
      <source>This is no DeepSpeed JSON, Accelerate YAML or list of flags: {detail}</source>
      <translation>Das ist weder DeepSpeed-JSON noch Accelerate-YAML noch eine Liste von Flags: {detail}</translation>
    </message>
    <message>
      <source>This is not a file of label edits that this Fettle can read: {detail}.</source>
      <translation>Das ist keine Datei mit Label-Änderungen, die dieses Fettle lesen kann: {detail}.</translation>
    </message>
    <message>
      <source>This is not valid JSON: {detail}.</source>
      <translation>Das ist kein gültiges JSON: {detail}.</translation>
    </message>
    <message>
      <source>This is probably a bug in Fettle. Please report it with this message.</source>
      <translation>Das ist vermutlich ein Fehler in Fettle. Bitte melden Sie ihn mit dieser Meldung.</translation>
    </message>
    <message>
      <source>This looks like a format that Fettle does not read: {format}.</source>
      <translation>Das sieht nach einem Format aus, das Fettle nicht liest: {format}.</translation>
    </message>
    <message>
      <source>This machine</source>
      <translation>Dieser Rechner</translation>
    </message>
    <message>
      <source>This machine does not know the key of {host} yet.</source>
      <translation>Dieser Rechner kennt den Schlüssel von {host} noch nicht.</translation>
    </message>
    <message>
      <source>This machine has no LibTorch, so no model can run on it. Working on an SSH host needs none here.</source>
      <translation>Dieser Rechner hat kein LibTorch, daher kann auf ihm kein Modell laufen. Für die Arbeit auf einem SSH-Host ist es hier nicht nötig.</translation>
    </message>
    <message>
      <source>This many of the lowest layers, and the embeddings below them, are not trained.</source>
      <translation>So viele der untersten Schichten und die Embeddings darunter werden nicht trainiert.</translation>
    </message>
    <message>
      <source>This model is no better than always answering "{label}".</source>
      <translation>Dieses Modell ist nicht besser, als immer „{label}“ zu antworten.</translation>
    </message>
    <message>
      <source>This model was trained over nf4 weights. Rounding it to nf4 again undoes most of that training.</source>
      <translation>Dieses Modell wurde auf nf4-Gewichten trainiert. Erneutes Runden auf nf4 macht den Großteil dieses Trainings zunichte.</translation>
    </message>
    <message>
      <source>This page</source>
      <translation>Diese Seite</translation>
    </message>
    <message>
      <source>This record of a search or cross-validation is damaged.</source>
      <translation>Diese Aufzeichnung einer Suche oder Kreuzvalidierung ist beschädigt.</translation>
    </message>
    <message>
      <source>This route cannot do what "{name}" asks for with this model.</source>
      <translation>Diese Route kann mit diesem Modell nicht leisten, was „{name}“ verlangt.</translation>
    </message>
    <message>
      <source>This row is not among those that were answered.</source>
      <translation>Diese Zeile gehört nicht zu den beantworteten.</translation>
    </message>
    <message>
      <source>This run has no validation rows, or ended before it was first evaluated.</source>
      <translation>Dieser Lauf hat keine Validierungszeilen oder endete vor der ersten Auswertung.</translation>
    </message>
    <message>
      <source>This set-up names CPU workers, so its job gets no GPU.</source>
      <translation>Dieses Setup nennt CPU-Worker, daher bekommt sein Job keine GPU.</translation>
    </message>
    <message>
      <source>This set-up starts from the model of the run {name}.</source>
      <translation>Dieses Setup geht vom Modell des Laufs {name} aus.</translation>
    </message>
    <message>
      <source>This was written in format {format}, and this Fettle reads up to format {supported}.</source>
      <translation>Das wurde im Format {format} geschrieben; dieses Fettle liest bis Format {supported}.</translation>
    </message>
    <message>
      <source>This worker has had nothing to say.</source>
      <translation>Dieser Worker hat nichts gemeldet.</translation>
    </message>
    <message>
      <source>This worker was built without Gloo's headers, so it cannot join other CPU workers.</source>
      <translation>Dieser Worker wurde ohne Gloos Header gebaut und kann nicht mit anderen CPU-Workern arbeiten.</translation>
    </message>
    <message>
      <source>This {format} file is damaged or incomplete: {detail}.</source>
      <translation>Diese {format}-Datei ist beschädigt oder unvollständig: {detail}.</translation>
    </message>
    <message>
      <source>Thorough audit</source>
      <translation>Gründlich prüfen</translation>
    </message>
    <message>
      <source>Thorough audit of {file}</source>
      <translation>Gründliche Prüfung von {file}</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Schwelle</translation>
    </message>
    <message>
      <source>Thresholds are tuned only where a row can have several labels.</source>
      <translation>Schwellen werden nur abgestimmt, wenn eine Zeile mehrere Labels haben kann.</translation>
    </message>
    <message>
      <source>Throttled</source>
      <translation>Gedrosselt</translation>
    </message>
    <message>
      <source>Time limit in minutes</source>
      <translation>Zeitlimit in Minuten</translation>
    </message>
    <message>
      <source>Time: %1</source>
      <translation>Zeit: %1</translation>
    </message>
    <message>
      <source>To change this, show the validation rows.</source>
      <translation>Um das zu ändern, zeigen Sie die Validierungszeilen an.</translation>
    </message>
    <message>
      <source>To check it on texts like yours, name a file with --check-on.</source>
      <translation>Um sie mit Texten wie Ihren zu prüfen, geben Sie mit --check-on eine Datei an.</translation>
    </message>
    <message>
      <source>To choose, name one of the files in qrels in place of the folder.</source>
      <translation>Um selbst zu wählen, nennen Sie statt des Ordners eine der Dateien in qrels.</translation>
    </message>
    <message>
      <source>To confirm one, give it its label yourself.</source>
      <translation>Um eine zu bestätigen, geben Sie ihr das Label selbst.</translation>
    </message>
    <message>
      <source>To get it back, rename that file to window.json and open the newer Fettle.</source>
      <translation>Um es zurückzuholen, benennen Sie diese Datei in window.json um und öffnen Sie das neuere Fettle.</translation>
    </message>
    <message>
      <source>To get the usual name, rename or remove the file's column.</source>
      <translation>Für den üblichen Namen benennen Sie die Spalte der Datei um oder entfernen sie.</translation>
    </message>
    <message>
      <source>To go on from that classifier, use its label names in the data.</source>
      <translation>Um auf ihm aufzubauen, verwenden Sie seine Label-Namen in den Daten.</translation>
    </message>
    <message>
      <source>To keep the trained weights exactly, set model.save_precision to fp32.</source>
      <translation>Um die trainierten Gewichte exakt zu behalten, setzen Sie model.save_precision auf fp32.</translation>
    </message>
    <message>
      <source>To keep them letter for letter, write XLSX, Parquet or JSON Lines, or give --no-formula-guard.</source>
      <translation>Um sie zeichengetreu zu behalten, schreiben Sie XLSX, Parquet oder JSON Lines oder geben Sie --no-formula-guard an.</translation>
    </message>
    <message>
      <source>To learn from them, make this file data.train. To label its texts anew, go on.</source>
      <translation>Um aus ihnen zu lernen, geben Sie diese Datei als data.train an. Um ihre Texte neu zu labeln, machen Sie weiter.</translation>
    </message>
    <message>
      <source>To leave some for other work, list the devices.</source>
      <translation>Um einige für andere Arbeit frei zu lassen, führen Sie die Geräte auf.</translation>
    </message>
    <message>
      <source>To publish it with all its history, change that in its settings on the Hub.</source>
      <translation>Um es samt seinem ganzen Verlauf zu veröffentlichen, ändern Sie das in seinen Einstellungen im Hub.</translation>
    </message>
    <message>
      <source>To read another, set data.sheet.</source>
      <translation>Für ein anderes setzen Sie data.sheet.</translation>
    </message>
    <message>
      <source>To save time, validation searches {count} of the {passages} passages, so its scores are higher than those of a search of all.</source>
      <translation>Um Zeit zu sparen, durchsucht die Validierung {count} der {passages} Passagen; ihre Werte sind daher höher als bei einer Suche in allen.</translation>
    </message>
    <message>
      <source>To score the answers, set data.task to chat.</source>
      <translation>Um die Antworten zu bewerten, setzen Sie data.task auf chat.</translation>
    </message>
    <message>
      <source>To see how far it can be trusted, score a file with fettle evaluate.</source>
      <translation>Um zu sehen, wie verlässlich es ist, bewerten Sie eine Datei mit fettle evaluate.</translation>
    </message>
    <message>
      <source>To share a GPU anyway, list the devices.</source>
      <translation>Um eine GPU dennoch mitzunutzen, führen Sie die Geräte auf.</translation>
    </message>
    <message>
      <source>To train elsewhere, add any machine that you can reach with ssh.</source>
      <translation>Um anderswo zu trainieren, fügen Sie einen Rechner hinzu, den Sie per ssh erreichen.</translation>
    </message>
    <message>
      <source>To train every weight, set model.tuning to full, and add devices, offload the optimizer or recompute activations.</source>
      <translation>Um alle Gewichte zu trainieren, setzen Sie model.tuning auf full und fügen Sie Geräte hinzu, lagern Sie den Optimierer aus oder berechnen Sie Aktivierungen neu.</translation>
    </message>
    <message>
      <source>To train on the entities, set data.task to token_classification.</source>
      <translation>Um mit den Entitäten zu trainieren, setzen Sie data.task auf token_classification.</translation>
    </message>
    <message>
      <source>To train on them, remove the Status column.</source>
      <translation>Um mit ihnen zu trainieren, entfernen Sie die Spalte Status.</translation>
    </message>
    <message>
      <source>To train with the adapter, merge it first with merge_and_unload() in peft.</source>
      <translation>Um mit dem Adapter zu trainieren, vereinen Sie ihn zuerst per merge_and_unload() in peft mit dem Modell.</translation>
    </message>
    <message>
      <source>To use another, list the devices.</source>
      <translation>Um eine andere zu nutzen, führen Sie die Geräte auf.</translation>
    </message>
    <message>
      <source>To use another, set model.chat_template. With few rows, an instruction-tuned model does better.</source>
      <translation>Für eine andere setzen Sie model.chat_template. Bei wenigen Zeilen ist ein auf Anweisungen getuntes Modell besser.</translation>
    </message>
    <message>
      <source>To use fewer, choose LoRA, recompute activations or offload the optimizer.</source>
      <translation>Um weniger zu nutzen, wählen Sie LoRA, berechnen Sie Aktivierungen neu oder lagern Sie den Optimierer aus.</translation>
    </message>
    <message>
      <source>To use its rows too, add them to the training file.</source>
      <translation>Um auch ihre Zeilen zu nutzen, fügen Sie sie der Trainingsdatei hinzu.</translation>
    </message>
    <message>
      <source>To use others, list the devices. More GPUs pay off with larger batches.</source>
      <translation>Um andere zu nutzen, führen Sie die Geräte auf. Mehr GPUs lohnen sich bei größeren Batches.</translation>
    </message>
    <message>
      <source>To use the token, call resize_token_embeddings() in transformers and save the model again.</source>
      <translation>Um das Token zu nutzen, rufen Sie resize_token_embeddings() in transformers auf und speichern Sie das Modell erneut.</translation>
    </message>
    <message>
      <source>To validate on the file's own held-out table, give the same file as data.validation. To train on another table, set data.sheet.</source>
      <translation>Um mit der zurückgehaltenen Tabelle der Datei zu validieren, geben Sie dieselbe Datei als data.validation an. Um mit einer anderen Tabelle zu trainieren, setzen Sie data.sheet.</translation>
    </message>
    <message>
      <source>Token accuracy</source>
      <translation>Token-Genauigkeit</translation>
    </message>
    <message>
      <source>Token limit</source>
      <translation>Max. Tokens</translation>
    </message>
    <message>
      <source>Tokenizing…</source>
      <translation>Tokenisierung…</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>Tokens kept per example, special tokens included. Automatic: the model's limit, but for a decoder at most 4096, or 1024 for plain text, whose documents are cut into pieces of this length.</source>
      <translation>Behaltene Tokens je Beispiel, samt Sondertokens. Automatisch: das Limit des Modells, bei einem Decoder aber höchstens 4096, oder 1024 bei reinem Text, dessen Dokumente in Stücke dieser Länge geteilt werden.</translation>
    </message>
    <message>
      <source>Tokens per second</source>
      <translation>Tokens pro Sekunde</translation>
    </message>
    <message>
      <source>Tokens trained on: %1</source>
      <translation>Trainierte Tokens: %1</translation>
    </message>
    <message>
      <source>Tool</source>
      <translation>Tool</translation>
    </message>
    <message>
      <source>Tools</source>
      <translation>Tools</translation>
    </message>
    <message>
      <source>Towards the end: %1</source>
      <translation>Gegen Ende: %1</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>Training</translation>
    </message>
    <message>
      <source>Train %1 on %2</source>
      <translation>%1 auf %2 trainieren</translation>
    </message>
    <message>
      <source>Train it, and compare the two runs to see whether the edits helped.</source>
      <translation>Trainieren Sie ihn und vergleichen Sie beide Läufe, um zu sehen, ob die Änderungen geholfen haben.</translation>
    </message>
    <message>
      <source>Train the same config with fettle train, and give that run.</source>
      <translation>Trainieren Sie dieselbe Konfiguration mit fettle train und geben Sie diesen Lauf an.</translation>
    </message>
    <message>
      <source>Train, and look at the validation rows with the highest loss.</source>
      <translation>Trainieren Sie und sehen Sie sich die Validierungszeilen mit dem höchsten Verlust an.</translation>
    </message>
    <message>
      <source>Train, or set data.pool to a file with new texts.</source>
      <translation>Trainieren Sie oder setzen Sie data.pool auf eine Datei mit neuen Texten.</translation>
    </message>
    <message>
      <source>Trained for %1</source>
      <translation>%1 trainiert</translation>
    </message>
    <message>
      <source>Trained on %1. The model has been fetched.</source>
      <translation>Auf %1 trainiert. Das Modell wurde geholt.</translation>
    </message>
    <message>
      <source>Trained on %1. The results are here, and the model is still there.</source>
      <translation>Auf %1 trainiert. Die Ergebnisse sind hier, das Modell liegt noch dort.</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Training</translation>
    </message>
    <message>
      <source>Training every weight needs {bytes} on each device, which has {free} free. LoRA adapters of rank {rank} are trained instead.</source>
      <translation>Alle Gewichte zu trainieren braucht {bytes} je Gerät, frei sind dort {free}. Stattdessen werden LoRA-Adapter vom Rang {rank} trainiert.</translation>
    </message>
    <message>
      <source>Training file</source>
      <translation>Trainingsdatei</translation>
    </message>
    <message>
      <source>Training loss</source>
      <translation>Trainingsverlust</translation>
    </message>
    <message>
      <source>Training probably diverged. Train again with a lower learning rate.</source>
      <translation>Das Training ist vermutlich divergiert. Trainieren Sie erneut mit niedrigerer Lernrate.</translation>
    </message>
    <message>
      <source>Trains adapters of this rank, and a classifier's head, in place of the whole model.</source>
      <translation>Trainiert statt des ganzen Modells Adapter dieses Rangs und den Kopf eines Klassifikators.</translation>
    </message>
    <message>
      <source>Trains once for each fold, so that every row is scored by a model that never saw it. With few rows, that says far more than one split.</source>
      <translation>Trainiert einmal je Fold, sodass jede Zeile von einem Modell bewertet wird, das sie nie gesehen hat. Bei wenigen Zeilen sagt das weit mehr als eine einzige Aufteilung.</translation>
    </message>
    <message>
      <source>Treats labels that differ only in upper and lower case as one.</source>
      <translation>Behandelt Labels als eines, die sich nur in Groß- und Kleinschreibung unterscheiden.</translation>
    </message>
    <message>
      <source>Trial %1</source>
      <translation>Versuch %1</translation>
    </message>
    <message>
      <source>Trial {number} failed: {cause}</source>
      <translation>Versuch {number} ist gescheitert: {cause}</translation>
    </message>
    <message>
      <source>Trials</source>
      <translation>Versuche</translation>
    </message>
    <message>
      <source>Tries other rates, epochs, batch sizes and warm-ups on every free device, and ends poor trials early. It goes on with the window closed.</source>
      <translation>Probiert auf allen freien Geräten andere Lernraten, Epochen, Batchgrößen und Aufwärmphasen und beendet schwache Versuche früh. Läuft auch bei geschlossenem Fenster weiter.</translation>
    </message>
    <message>
      <source>Troubleshooting</source>
      <translation>Problembehebung</translation>
    </message>
    <message>
      <source>Try a newer llama.cpp, or give it a simpler template with --chat-template-file. Ollama uses the one in the Modelfile.</source>
      <translation>Versuchen Sie ein neueres llama.cpp oder geben Sie ihm mit --chat-template-file eine einfachere Vorlage. Ollama nutzt die aus dem Modelfile.</translation>
    </message>
    <message>
      <source>Try a smaller request. The server's own output may say more.</source>
      <translation>Versuchen Sie eine kleinere Anfrage. Die Ausgabe des Servers sagt vielleicht mehr.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Try again after that time. Setting HF_TOKEN raises the Hub's limit on requests.</source>
      <translation>Versuchen Sie es nach dieser Zeit erneut. Mit HF_TOKEN steigt das Anfragelimit des Hubs.</translation>
    </message>
    <message>
      <source>Try again in a few minutes. Setting HF_TOKEN raises the Hub's limit.</source>
      <translation>Versuchen Sie es in einigen Minuten erneut. Mit HF_TOKEN steigt das Limit des Hubs.</translation>
    </message>
    <message>
      <source>Try again in a moment, or start the server with a higher --max-concurrent-requests.</source>
      <translation>Versuchen Sie es gleich noch einmal oder starten Sie den Server mit höherem --max-concurrent-requests.</translation>
    </message>
    <message>
      <source>Try again in a moment. The server's own output names the cause.</source>
      <translation>Versuchen Sie es gleich noch einmal. Die Ausgabe des Servers nennt die Ursache.</translation>
    </message>
    <message>
      <source>Try again. A run goes on without the connection, and a transfer goes on from where it was.</source>
      <translation>Versuchen Sie es erneut. Ein Lauf geht ohne die Verbindung weiter, und eine Übertragung setzt dort fort, wo sie war.</translation>
    </message>
    <message>
      <source>Try again. If it happens again, a proxy or a mirror is changing the file.</source>
      <translation>Versuchen Sie es erneut. Wiederholt es sich, verändert ein Proxy oder Spiegelserver die Datei.</translation>
    </message>
    <message>
      <source>Try fewer words.</source>
      <translation>Versuchen Sie es mit weniger Wörtern.</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Testen</translation>
    </message>
    <message>
      <source>Try {usual}.</source>
      <translation>Versuchen Sie {usual}.</translation>
    </message>
    <message>
      <source>Tuning</source>
      <translation>Tuning</translation>
    </message>
    <message>
      <source>Turns: %1</source>
      <translation>Beiträge: %1</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Typ</translation>
    </message>
    <message>
      <source>Type a label, then Return</source>
      <translation>Label, dann Eingabetaste</translation>
    </message>
    <message>
      <source>Type a query above, and the best passages appear here.</source>
      <translation>Geben Sie oben eine Anfrage ein, dann erscheinen hier die besten Passagen.</translation>
    </message>
    <message>
      <source>Type a text to see its entities.</source>
      <translation>Geben Sie einen Text ein, um seine Entitäten zu sehen.</translation>
    </message>
    <message>
      <source>Type a text to see its scores.</source>
      <translation>Geben Sie einen Text ein, um seine Werte zu sehen.</translation>
    </message>
    <message>
      <source>Type a text with [MASK] where the model is to guess a word.</source>
      <translation>Geben Sie einen Text ein, mit [MASK] dort, wo das Modell ein Wort vorhersagen soll.</translation>
    </message>
    <message>
      <source>Type another type, or drag an end to resize it.</source>
      <translation>Geben Sie einen anderen Typ ein oder ziehen Sie an einem Ende, um sie anzupassen.</translation>
    </message>
    <message>
      <source>Type one above, and press Keep.</source>
      <translation>Geben Sie oben einen ein und drücken Sie „Behalten“.</translation>
    </message>
    <message>
      <source>Type or choose a type, then Return.</source>
      <translation>Typ eingeben oder wählen, dann Eingabetaste.</translation>
    </message>
    <message>
      <source>Type the memory of one card under "GB per GPU".</source>
      <translation>Geben Sie den Speicher einer Karte unter „GB je GPU“ ein.</translation>
    </message>
    <message>
      <source>Type the start of a text below, and the model goes on from it.</source>
      <translation>Geben Sie unten den Anfang eines Textes ein, und das Modell setzt ihn fort.</translation>
    </message>
    <message>
      <source>Types</source>
      <translation>Typen</translation>
    </message>
    <message>
      <source>UTF-16 units</source>
      <translation>UTF-16-Einheiten</translation>
    </message>
    <message>
      <source>UTF-16 units, LF</source>
      <translation>UTF-16-Einheiten, LF</translation>
    </message>
    <message>
      <source>UTF-8 bytes</source>
      <translation>UTF-8-Bytes</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Undo “Start over”</source>
      <translation>„Von vorn“ rückgängig</translation>
    </message>
    <message>
      <source>Unedited labels</source>
      <translation>Unveränderte Labels</translation>
    </message>
    <message>
      <source>Unlabelled rows</source>
      <translation>Zeilen ohne Label</translation>
    </message>
    <message>
      <source>Unlabelled texts</source>
      <translation>Texte ohne Label</translation>
    </message>
    <message>
      <source>Unless that is what you want, add pairs in which the shorter answer is the better one.</source>
      <translation>Wenn Sie das nicht wollen, ergänzen Sie Paare, in denen die kürzere Antwort die bessere ist.</translation>
    </message>
    <message>
      <source>Unless the model should write such lists, give each pair of answers a row of its own.</source>
      <translation>Soll das Modell keine solchen Listen schreiben, geben Sie jedem Antwortpaar eine eigene Zeile.</translation>
    </message>
    <message>
      <source>Unpacking LibTorch, which takes a few minutes…</source>
      <translation>LibTorch wird entpackt, was einige Minuten dauert…</translation>
    </message>
    <message>
      <source>Unreadable</source>
      <translation>Nicht lesbar</translation>
    </message>
    <message>
      <source>Unset FETTLE_REMOTE.</source>
      <translation>Entfernen Sie die Variable FETTLE_REMOTE.</translation>
    </message>
    <message>
      <source>Unset it, or choose one of those.</source>
      <translation>Entfernen Sie die Variable oder wählen Sie einen dieser Werte.</translation>
    </message>
    <message>
      <source>Unset {variable} to upload.</source>
      <translation>Entfernen Sie zum Hochladen die Variable {variable}.</translation>
    </message>
    <message>
      <source>Unset {variable}, or copy it here and give its path.</source>
      <translation>Entfernen Sie {variable}, oder kopieren Sie die Dateien hierher und geben Sie ihren Pfad an.</translation>
    </message>
    <message>
      <source>Unsure: the confidence is only %1 %</source>
      <translation>Unsicher: Die Konfidenz beträgt nur %1 %</translation>
    </message>
    <message>
      <source>Update Fettle, or correct the version.</source>
      <translation>Aktualisieren Sie Fettle oder korrigieren Sie die Version.</translation>
    </message>
    <message>
      <source>Update Fettle.</source>
      <translation>Aktualisieren Sie Fettle.</translation>
    </message>
    <message>
      <source>Update llama.cpp. To check without it, set FETTLE_LLAMA_SERVER=none.</source>
      <translation>Aktualisieren Sie llama.cpp. Um ohne es zu prüfen, setzen Sie FETTLE_LLAMA_SERVER=none.</translation>
    </message>
    <message>
      <source>Update the driver, or set hardware.devices to cpu. Driver 580 is the last for cards before Turing.</source>
      <translation>Aktualisieren Sie den Treiber oder setzen Sie hardware.devices auf cpu. Treiber 580 ist der letzte für Karten vor Turing.</translation>
    </message>
    <message>
      <source>Upload</source>
      <translation>Hochladen</translation>
    </message>
    <message>
      <source>Upload to the Hub</source>
      <translation>In den Hub hochladen</translation>
    </message>
    <message>
      <source>Upload to {repository}</source>
      <translation>Nach {repository} hochladen</translation>
    </message>
    <message>
      <source>Uploaded to {url}</source>
      <translation>Hochgeladen nach {url}</translation>
    </message>
    <message>
      <source>Uploading needs an access token for the Hub.</source>
      <translation>Zum Hochladen ist ein Zugriffstoken für den Hub nötig.</translation>
    </message>
    <message>
      <source>Uploading: %1 of %2</source>
      <translation>Hochladen: %1 von %2</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>Nutzen</translation>
    </message>
    <message>
      <source>Use 0 for a wrong passage, and 1 or more for a right one. To learn a degree of similarity, set data.task to regression.</source>
      <translation>Verwenden Sie 0 für eine falsche Passage und 1 oder mehr für eine richtige. Um einen Ähnlichkeitsgrad zu lernen, setzen Sie data.task auf regression.</translation>
    </message>
    <message>
      <source>Use a card that drives no screen, or lower hardware.micro_batch_tokens.</source>
      <translation>Nutzen Sie eine Karte ohne Bildschirm oder senken Sie hardware.micro_batch_tokens.</translation>
    </message>
    <message>
      <source>Use a file with a sample of them.</source>
      <translation>Verwenden Sie eine Datei mit einer Stichprobe davon.</translation>
    </message>
    <message>
      <source>Use a model as transformers saves it: config.json, the weights and the tokenizer in one folder.</source>
      <translation>Verwenden Sie ein Modell, wie transformers es speichert: config.json, Gewichte und Tokenizer in einem Ordner.</translation>
    </message>
    <message>
      <source>Use a model that is not quantized: fp32, fp16 or bf16.</source>
      <translation>Verwenden Sie ein nicht quantisiertes Modell: fp32, fp16 oder bf16.</translation>
    </message>
    <message>
      <source>Use a name such as utf-8, windows-1251 or shift_jis.</source>
      <translation>Verwenden Sie einen Namen wie utf-8, windows-1251 oder shift_jis.</translation>
    </message>
    <message>
      <source>Use a newer card, or set hardware.devices to cpu.</source>
      <translation>Nutzen Sie eine neuere Karte oder setzen Sie hardware.devices auf cpu.</translation>
    </message>
    <message>
      <source>Use another machine</source>
      <translation>Anderen Rechner nutzen</translation>
    </message>
    <message>
      <source>Use another machine with --host, or run "./run build", which fetches LibTorch.</source>
      <translation>Nutzen Sie mit --host einen anderen Rechner oder führen Sie „./run build“ aus, das LibTorch lädt.</translation>
    </message>
    <message>
      <source>Use bf16 or fp32. The run can be resumed that way from its last checkpoint.</source>
      <translation>Verwenden Sie bf16 oder fp32. So lässt sich der Lauf ab dem letzten Checkpoint fortsetzen.</translation>
    </message>
    <message>
      <source>Use fewer folds, or split by another column.</source>
      <translation>Nutzen Sie weniger Folds oder teilen Sie nach einer anderen Spalte auf.</translation>
    </message>
    <message>
      <source>Use fp16, which this card has.</source>
      <translation>Verwenden Sie fp16, das diese Karte unterstützt.</translation>
    </message>
    <message>
      <source>Use fp32 or bf16. If that does not help, the model's weights are damaged.</source>
      <translation>Nutzen Sie fp32 oder bf16. Hilft das nicht, sind die Gewichte des Modells beschädigt.</translation>
    </message>
    <message>
      <source>Use fp32, or subtract a typical value from all of them.</source>
      <translation>Verwenden Sie fp32, oder ziehen Sie von allen einen typischen Wert ab.</translation>
    </message>
    <message>
      <source>Use fp32. On a CPU only bf16 can be faster, and only with AVX-512 BF16, AMX or Arm's BF16.</source>
      <translation>Nutzen Sie fp32. Auf einer CPU kann nur bf16 schneller sein, und nur mit AVX-512 BF16, AMX oder BF16 von Arm.</translation>
    </message>
    <message>
      <source>Use one CPU worker, or install libgloo-dev and build again.</source>
      <translation>Nutzen Sie einen CPU-Worker oder installieren Sie libgloo-dev und bauen Sie neu.</translation>
    </message>
    <message>
      <source>Use one line of ASCII letters, digits and signs, without spaces or percent signs.</source>
      <translation>Verwenden Sie eine Zeile aus ASCII-Buchstaben, Ziffern und Zeichen, ohne Leerzeichen und Prozentzeichen.</translation>
    </message>
    <message>
      <source>Use one of these: {routes}.</source>
      <translation>Verwenden Sie eine von diesen: {routes}.</translation>
    </message>
    <message>
      <source>Use that release, or move the file away and add the hosts again.</source>
      <translation>Nutzen Sie jene Version oder verschieben Sie die Datei und fügen Sie die Hosts erneut hinzu.</translation>
    </message>
    <message>
      <source>Use the job's GPUs</source>
      <translation>GPUs des Jobs nutzen</translation>
    </message>
    <message>
      <source>Use the model's names for the labels, or its numbers from 0, or leave those rows out. If the column is the wrong one, set data.label.</source>
      <translation>Nutzen Sie die Label-Namen des Modells oder seine Nummern ab 0, oder lassen Sie diese Zeilen aus. Ist die Spalte die falsche, setzen Sie data.label.</translation>
    </message>
    <message>
      <source>Use the model's names for the types, or remove those entities.</source>
      <translation>Verwenden Sie die Typnamen des Modells oder entfernen Sie diese Entitäten.</translation>
    </message>
    <message>
      <source>Use these settings</source>
      <translation>Einstellungen übernehmen</translation>
    </message>
    <message>
      <source>Use {allowed}.</source>
      <translation>Verwenden Sie {allowed}.</translation>
    </message>
    <message>
      <source>User</source>
      <translation>Nutzer</translation>
    </message>
    <message>
      <source>Uses a seeded sample of at most this many rows of each file but the test file, for a quick trial.</source>
      <translation>Nutzt für einen schnellen Versuch eine per Seed gezogene Stichprobe von höchstens so vielen Zeilen je Datei, außer bei der Testdatei.</translation>
    </message>
    <message>
      <source>Utilization</source>
      <translation>Auslastung</translation>
    </message>
    <message>
      <source>Validate on a file with labels, or on a fraction of the training file. To label this one, use fettle predict.</source>
      <translation>Validieren Sie mit einer Datei mit Labels oder mit einem Anteil der Trainingsdatei. Um diese Datei zu labeln, nutzen Sie fettle predict.</translation>
    </message>
    <message>
      <source>Validates on this fold, counted from 1, in place of a fraction. Cross-validation sets it for you.</source>
      <translation>Validiert auf diesem Fold, ab 1 gezählt, statt auf einem Anteil. Die Kreuzvalidierung setzt das für Sie.</translation>
    </message>
    <message>
      <source>Validation</source>
      <translation>Validierung</translation>
    </message>
    <message>
      <source>Validation rows</source>
      <translation>Validierungszeilen</translation>
    </message>
    <message>
      <source>Validation score</source>
      <translation>Validierungswert</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Werte</translation>
    </message>
    <message>
      <source>Values to try</source>
      <translation>Zu probierende Werte</translation>
    </message>
    <message>
      <source>Vectors of {file}</source>
      <translation>Vektoren von {file}</translation>
    </message>
    <message>
      <source>Version %1</source>
      <translation>Version %1</translation>
    </message>
    <message>
      <source>Vertical bar</source>
      <translation>Senkrechter Strich</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Ansicht</translation>
    </message>
    <message>
      <source>Wait for it to end, stop it, or resume it.</source>
      <translation>Warten Sie auf sein Ende, stoppen Sie ihn oder setzen Sie ihn fort.</translation>
    </message>
    <message>
      <source>Wait for it, or end it with "fettle stop".</source>
      <translation>Warten Sie ihn ab oder beenden Sie ihn mit „fettle stop“.</translation>
    </message>
    <message>
      <source>Wait for it, or give another folder with --out.</source>
      <translation>Warten Sie sie ab oder geben Sie mit --out einen anderen Ordner an.</translation>
    </message>
    <message>
      <source>Wait for the run to end, or stop it. For an evaluation, give the folder from "fettle evaluate --out".</source>
      <translation>Warten Sie das Ende des Laufs ab oder stoppen Sie ihn. Für eine Auswertung geben Sie den Ordner von „fettle evaluate --out“ an.</translation>
    </message>
    <message>
      <source>Wait until nothing writes to it, and try again.</source>
      <translation>Warten Sie, bis nichts mehr hineinschreibt, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>Wait until the run has ended, or resume it if it failed.</source>
      <translation>Warten Sie das Ende des Laufs ab oder setzen Sie ihn fort, falls er fehlgeschlagen ist.</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>Warten</translation>
    </message>
    <message>
      <source>Waiting for a free device</source>
      <translation>Wartet auf ein freies Gerät</translation>
    </message>
    <message>
      <source>Waiting for a free device: %1</source>
      <translation>Warten auf ein freies Gerät: %1</translation>
    </message>
    <message>
      <source>Waiting, as the Hub asks: %1 left</source>
      <translation>Warten auf Wunsch des Hubs: noch %1</translation>
    </message>
    <message>
      <source>Wanted</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>Warm up for a tenth of the run.</source>
      <translation>Wärmen Sie ein Zehntel des Laufs lang auf.</translation>
    </message>
    <message>
      <source>Warm-up</source>
      <translation>Aufwärmen</translation>
    </message>
    <message>
      <source>Watch its progress</source>
      <translation>Fortschritt ansehen</translation>
    </message>
    <message>
      <source>Watched prompts</source>
      <translation>Beobachtete Prompts</translation>
    </message>
    <message>
      <source>Weight (click to change)</source>
      <translation>Gewicht (per Klick ändern)</translation>
    </message>
    <message>
      <source>Weight decay</source>
      <translation>Weight Decay</translation>
    </message>
    <message>
      <source>Weighted F1</source>
      <translation>Gewichtetes F1</translation>
    </message>
    <message>
      <source>Weighted precision</source>
      <translation>Gewichtete Präzision</translation>
    </message>
    <message>
      <source>Weighted recall</source>
      <translation>Gewichteter Recall</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>Gewichte</translation>
    </message>
    <message>
      <source>What Fettle can do</source>
      <translation>Was Fettle kann</translation>
    </message>
    <message>
      <source>What a text that is too long keeps: its head, its tail, or both (a quarter from the head, the rest from the tail).</source>
      <translation>Was von einem zu langen Text bleibt: der Anfang (head), das Ende (tail) oder beides (both: ein Viertel vom Anfang, der Rest vom Ende).</translation>
    </message>
    <message>
      <source>What an embedding model reads before each passage. Automatic: the model's own, if it has one.</source>
      <translation>Was ein Embedding-Modell vor jeder Passage liest. Automatisch: der Prompt des Modells, falls es einen hat.</translation>
    </message>
    <message>
      <source>What an embedding model reads before each query. Automatic: the model's own, if it has one.</source>
      <translation>Was ein Embedding-Modell vor jeder Anfrage liest. Automatisch: der Prompt des Modells, falls es einen hat.</translation>
    </message>
    <message>
      <source>What becomes of rows whose label is empty, or a marker such as -1 or NA: refuse to train, skip them, or keep the marker as a class. The same goes for dialogues with an empty answer.</source>
      <translation>Was mit Zeilen geschieht, deren Label leer oder eine Markierung wie -1 oder NA ist: das Training ablehnen (refuse), sie überspringen (skip) oder die Markierung als Klasse behalten (keep). Dasselbe gilt für Dialoge mit leerer Antwort.</translation>
    </message>
    <message>
      <source>What stands between the cells of a row.</source>
      <translation>Was zwischen den Zellen einer Zeile steht.</translation>
    </message>
    <message>
      <source>What the model learns: labels or a score, entities, searching or reranking, dialogues, preferences or plain text. Automatic: judged from the columns, and never plain text.</source>
      <translation>Was das Modell lernt: Labels oder einen Zahlenwert, Entitäten, Suchen oder Reranking, Dialoge, Präferenzen oder reinen Text. Automatisch: nach den Spalten, und nie reiner Text.</translation>
    </message>
    <message>
      <source>What the model writes</source>
      <translation>Was das Modell schreibt</translation>
    </message>
    <message>
      <source>What the offsets of entities count, and whether they take each line end as LF or as CRLF, whatever the text has. Automatic: what makes the spans cover whole words.</source>
      <translation>Was die Offsets der Entitäten zählen und ob sie jedes Zeilenende als LF oder als CRLF werten, gleich was im Text steht. Automatisch: so, dass die Spans ganze Wörter abdecken.</translation>
    </message>
    <message>
      <source>What the window remembered comes from a newer Fettle, and was set aside as {path}.</source>
      <translation>Was sich das Fenster gemerkt hatte, stammt von einem neueren Fettle und wurde als {path} beiseitegelegt.</translation>
    </message>
    <message>
      <source>What the window remembered could not be read, and was set aside as {path}.</source>
      <translation>Was sich das Fenster gemerkt hatte, ließ sich nicht lesen und wurde als {path} beiseitegelegt.</translation>
    </message>
    <message>
      <source>What the window remembers</source>
      <translation>Was sich das Fenster merkt</translation>
    </message>
    <message>
      <source>What the workers split between them to save memory: nothing, the optimizer's state (zero1), also the gradients (zero2), or also the weights (zero3). Automatic: the fastest that fits.</source>
      <translation>Was die Worker unter sich aufteilen, um Speicher zu sparen: nichts, den Optimiererzustand (zero1), auch die Gradienten (zero2) oder auch die Gewichte (zero3). Automatisch: das Schnellste, das passt.</translation>
    </message>
    <message>
      <source>What to draw</source>
      <translation>Anzeige</translation>
    </message>
    <message>
      <source>What to upload</source>
      <translation>Was hochgeladen wird</translation>
    </message>
    <message>
      <source>When capitals matter</source>
      <translation>Wenn Großschreibung zählt</translation>
    </message>
    <message>
      <source>Where it fails</source>
      <translation>Schwachstellen</translation>
    </message>
    <message>
      <source>Whether a dialogue's system turn stays, or is merged into the user's first turn for a chat template that takes none.</source>
      <translation>Ob der Systembeitrag eines Dialogs bleibt oder, für eine Chat-Vorlage, die keinen annimmt, mit dem ersten Beitrag des Nutzers zusammengeführt wird.</translation>
    </message>
    <message>
      <source>Whether the first row names the columns.</source>
      <translation>Ob die erste Zeile die Spalten benennt.</translation>
    </message>
    <message>
      <source>Whether the labels write fractions with a point or a comma. The other one then groups thousands.</source>
      <translation>Ob die Labels Dezimalstellen mit Punkt oder Komma abtrennen. Das andere Zeichen gruppiert dann Tausender.</translation>
    </message>
    <message>
      <source>Whether the model's own weights are trained, or LoRA adapters beside them, of rank 16 unless one is given. Automatic: LoRA if any of its options is given, or if full tuning of a decoder does not fit.</source>
      <translation>Ob die eigenen Gewichte des Modells trainiert werden oder LoRA-Adapter daneben, ohne andere Angabe vom Rang 16. Automatisch: LoRA, wenn eine seiner Optionen angegeben ist oder das vollständige Tuning eines Decoders nicht in den Speicher passt.</translation>
    </message>
    <message>
      <source>Whole map</source>
      <translation>Ganze Karte</translation>
    </message>
    <message>
      <source>Widen them to whole words, put spaces around them, or try a model with another tokenizer.</source>
      <translation>Erweitern Sie sie auf ganze Wörter, umgeben Sie sie mit Leerzeichen oder versuchen Sie ein Modell mit anderem Tokenizer.</translation>
    </message>
    <message>
      <source>Winner</source>
      <translation>Sieger</translation>
    </message>
    <message>
      <source>With LoRA</source>
      <translation>Mit LoRA</translation>
    </message>
    <message>
      <source>With examples of %1 tokens it needs %2 on each device, which can give %3.</source>
      <translation>Mit Beispielen von %1 Tokens braucht es %2 auf jedem Gerät, das %3 bietet.</translation>
    </message>
    <message>
      <source>With examples of mistakes…</source>
      <translation>Mit Fehlerbeispielen…</translation>
    </message>
    <message>
      <source>With little text, start from a model that has this head, such as google-bert/bert-base-uncased. Either way, compare the next stage with a run that leaves this one out.</source>
      <translation>Beginnen Sie bei wenig Text mit einem Modell, das diesen Kopf hat, etwa google-bert/bert-base-uncased. Vergleichen Sie die nächste Stufe in jedem Fall mit einem Lauf, der diese auslässt.</translation>
    </message>
    <message>
      <source>With the model's thresholds: %1</source>
      <translation>Mit den Schwellen des Modells: %1</translation>
    </message>
    <message>
      <source>With the temperature</source>
      <translation>Mit Temperatur</translation>
    </message>
    <message>
      <source>Without any of the texts…</source>
      <translation>Ganz ohne Texte…</translation>
    </message>
    <message>
      <source>Word counts</source>
      <translation>Worthäufigkeiten</translation>
    </message>
    <message>
      <source>Word search</source>
      <translation>Wortsuche</translation>
    </message>
    <message>
      <source>Worker %1</source>
      <translation>Worker %1</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) cannot send straight to another card: {detail}</source>
      <translation>Worker {rank} ({device}) kann nicht direkt an eine andere Karte senden: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) could not load a library: {detail}</source>
      <translation>Worker {rank} ({device}) konnte eine Bibliothek nicht laden: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) could not open its port: {detail}</source>
      <translation>Worker {rank} ({device}) konnte seinen Port nicht öffnen: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) could not reach its card: {detail}</source>
      <translation>Worker {rank} ({device}) konnte seine Karte nicht erreichen: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) crashed with {signal} while {phase}.</source>
      <translation>Worker {rank} ({device}) ist {phase} mit {signal} abgestürzt.</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) failed while {phase}: {detail}</source>
      <translation>Worker {rank} ({device}) ist {phase} gescheitert: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) found its card in use or full: {detail}</source>
      <translation>Worker {rank} ({device}) fand seine Karte belegt oder voll vor: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) found no network interface to use: {detail}</source>
      <translation>Worker {rank} ({device}) fand keine nutzbare Netzwerkschnittstelle: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) has a card or driver that this build cannot use: {detail}</source>
      <translation>Worker {rank} ({device}) hat eine Karte oder einen Treiber, womit dieser Build nicht arbeiten kann: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) has made no progress for {seconds} s while {phase}.</source>
      <translation>Worker {rank} ({device}) kommt {phase} seit {seconds} s nicht voran.</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) has no room on its card for NCCL's buffers: {detail}</source>
      <translation>Worker {rank} ({device}) hat auf seiner Karte keinen Platz für die Puffer von NCCL: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) has the same card as another worker: {detail}</source>
      <translation>Worker {rank} ({device}) hat dieselbe Karte wie ein anderer Worker: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) is being slowed down by heat or by its power supply.</source>
      <translation>Worker {rank} ({device}) wird durch Hitze oder die Stromversorgung gebremst.</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) is out of step with the others: {detail}</source>
      <translation>Worker {rank} ({device}) läuft nicht synchron mit den anderen: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) lost or never reached another worker: {detail}</source>
      <translation>Worker {rank} ({device}) hat einen anderen Worker verloren oder nie erreicht: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) met a fault in the card itself: {detail}</source>
      <translation>Worker {rank} ({device}) stieß auf einen Fehler der Karte selbst: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) met a limit of the system: {detail}</source>
      <translation>Worker {rank} ({device}) stieß an ein Limit des Systems: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) met an error in NCCL: {detail}</source>
      <translation>Worker {rank} ({device}) stieß auf einen Fehler in NCCL: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) ran a kernel that went wrong: {detail}</source>
      <translation>Worker {rank} ({device}) führte einen Kernel aus, der fehlschlug: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) ran out of shared memory: {detail}</source>
      <translation>Worker {rank} ({device}) hat nicht genug Shared Memory: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) was cut off by the display's watchdog: {detail}</source>
      <translation>Worker {rank} ({device}) wurde vom Watchdog der Anzeige abgebrochen: {detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) was ended by {signal} while {phase}.</source>
      <translation>Worker {rank} ({device}) wurde {phase} durch {signal} beendet.</translation>
    </message>
    <message>
      <source>Workers</source>
      <translation>Worker</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>In Arbeit…</translation>
    </message>
    <message>
      <source>Worst first. A group has a warning if its whole interval is worse than the score of all rows.</source>
      <translation>Schlechteste zuerst. Eine Gruppe trägt eine Warnung, wenn ihr ganzes Intervall schlechter ist als der Wert aller Zeilen.</translation>
    </message>
    <message>
      <source>Worst mistakes</source>
      <translation>Gröbste Fehler</translation>
    </message>
    <message>
      <source>Worst rows</source>
      <translation>Schlechteste Zeilen</translation>
    </message>
    <message>
      <source>Write CSV, Parquet or JSON Lines, which have no such limit.</source>
      <translation>Schreiben Sie CSV, Parquet oder JSON Lines; sie haben kein solches Limit.</translation>
    </message>
    <message>
      <source>Write a range like training.learning_rate=1e-5..1e-3, or a list like training.batch_size=16,32.</source>
      <translation>Schreiben Sie einen Bereich wie training.learning_rate=1e-5..1e-3 oder eine Liste wie training.batch_size=16,32.</translation>
    </message>
    <message>
      <source>Write each label's number before its name, with a tab between them.</source>
      <translation>Schreiben Sie die Nummer jedes Labels vor seinen Namen, mit einem Tabulator dazwischen.</translation>
    </message>
    <message>
      <source>Write each query as JSON on a line of its own, such as "How do I pay?".</source>
      <translation>Schreiben Sie jede Anfrage als JSON in eine eigene Zeile, etwa "Wie bezahle ich?".</translation>
    </message>
    <message>
      <source>Write it as OWNER/NAME or NAME, each of up to 96 letters and digits with a single -, _ or . between them.</source>
      <translation>Schreiben Sie KONTO/NAME oder NAME, jeweils mit bis zu 96 Buchstaben und Ziffern und einzelnen -, _ oder . dazwischen.</translation>
    </message>
    <message>
      <source>Write it as hf://datasets/OWNER/NAME. For a private or gated dataset, set HF_TOKEN.</source>
      <translation>Schreiben Sie hf://datasets/KONTO/NAME. Für einen privaten oder beschränkten Datensatz setzen Sie HF_TOKEN.</translation>
    </message>
    <message>
      <source>Write it like --set training.epochs=3.</source>
      <translation>Schreiben Sie es wie --set training.epochs=3.</translation>
    </message>
    <message>
      <source>Write it like 2x12GB.</source>
      <translation>Schreiben Sie es wie 2x12GB.</translation>
    </message>
    <message>
      <source>Write it like training.seed=1,2,3.</source>
      <translation>Schreiben Sie es wie training.seed=1,2,3.</translation>
    </message>
    <message>
      <source>Write model.chat_date as year, month and day, or remove it.</source>
      <translation>Schreiben Sie model.chat_date als Jahr, Monat und Tag oder entfernen Sie es.</translation>
    </message>
    <message>
      <source>Write the assistant's answer into each, or set data.unlabelled to skip.</source>
      <translation>Tragen Sie in jede die Antwort des Assistenten ein oder setzen Sie data.unlabelled auf skip.</translation>
    </message>
    <message>
      <source>Write the labels of both files in the same way, or score this one afterwards with fettle evaluate.</source>
      <translation>Schreiben Sie die Labels beider Dateien auf dieselbe Weise oder bewerten Sie diese nachträglich mit fettle evaluate.</translation>
    </message>
    <message>
      <source>Write them as a JSON list, and give each message a role and a content. Or turn on data.skip_ragged to leave those rows out.</source>
      <translation>Schreiben Sie sie als JSON-Liste und geben Sie jeder Nachricht role und content. Oder schalten Sie data.skip_ragged ein, um diese Zeilen auszulassen.</translation>
    </message>
    <message>
      <source>Write them to another file.</source>
      <translation>Schreiben Sie sie in eine andere Datei.</translation>
    </message>
    <message>
      <source>Write {mask} where the model is to guess a word. To get labels, continue from this model with a file of labelled texts.</source>
      <translation>Schreiben Sie {mask}, wo das Modell ein Wort vorhersagen soll. Um Labels zu erhalten, fahren Sie mit diesem Modell und einer Datei gelabelter Texte fort.</translation>
    </message>
    <message>
      <source>Writing %1: %2 of %3</source>
      <translation>%1 wird geschrieben: %2 von %3</translation>
    </message>
    <message>
      <source>Writing…</source>
      <translation>Schreibt…</translation>
    </message>
    <message>
      <source>Wrong boundary</source>
      <translation>Falsche Grenze</translation>
    </message>
    <message>
      <source>Wrong type</source>
      <translation>Falscher Typ</translation>
    </message>
    <message>
      <source>XLS, or XLSX with a password</source>
      <translation>XLS oder XLSX mit Passwort</translation>
    </message>
    <message>
      <source>Year first</source>
      <translation>Jahr zuerst</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Ja</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Sie</translation>
    </message>
    <message>
      <source>You label a few → Fettle guesses the rest</source>
      <translation>Sie labeln einige → Fettle errät den Rest</translation>
    </message>
    <message>
      <source>You stopped at suspect %1 of %2.</source>
      <translation>Sie haben bei Verdachtsfall %1 von %2 aufgehört.</translation>
    </message>
    <message>
      <source>Your data, label edits and runs are not affected. Open a file or a config to go on.</source>
      <translation>Ihre Daten, Label-Änderungen und Läufe sind nicht betroffen. Öffnen Sie eine Datei oder eine Konfiguration, um fortzufahren.</translation>
    </message>
    <message>
      <source>Your data: a CSV, TSV, XLSX, JSON, Parquet, CoNLL or text file, a folder per class or in BEIR's layout, or hf://datasets/OWNER/NAME. It is never written to.</source>
      <translation>Ihre Daten: eine CSV-, TSV-, XLSX-, JSON-, Parquet-, CoNLL- oder Textdatei, ein Ordner je Klasse oder im Aufbau von BEIR, oder hf://datasets/KONTO/NAME. Sie werden nie verändert.</translation>
    </message>
    <message>
      <source>Your default</source>
      <translation>Ihr Standard</translation>
    </message>
    <message>
      <source>Your own file stays as it is.</source>
      <translation>Ihre eigene Datei bleibt unverändert.</translation>
    </message>
    <message>
      <source>ZIP with a password</source>
      <translation>ZIP mit Passwort</translation>
    </message>
    <message>
      <source>ZIP with no table in it</source>
      <translation>ZIP ohne Tabelle</translation>
    </message>
    <message>
      <source>ZIP, ODS, DOCX or XLSB</source>
      <translation>ZIP, ODS, DOCX oder XLSB</translation>
    </message>
    <message>
      <source>a Hub name or a folder</source>
      <translation>ein Name im Hub oder ein Ordner</translation>
    </message>
    <message>
      <source>a JSON object with "_id" and "text"</source>
      <translation>ein JSON-Objekt mit „_id“ und „text“</translation>
    </message>
    <message>
      <source>a base model</source>
      <translation>ein Basismodell</translation>
    </message>
    <message>
      <source>a cell refers to a text that is not there</source>
      <translation>eine Zelle verweist auf einen fehlenden Text</translation>
    </message>
    <message>
      <source>a column's name, its number from 0, or a list of those</source>
      <translation>der Name einer Spalte, ihre Nummer ab 0 oder eine Liste davon</translation>
    </message>
    <message>
      <source>a column's name, or its number from 0</source>
      <translation>der Name einer Spalte oder ihre Nummer ab 0</translation>
    </message>
    <message>
      <source>a list of up to {count} entries, each cpu or cuda:N</source>
      <translation>eine Liste von bis zu {count} Einträgen, jeweils cpu oder cuda:N</translation>
    </message>
    <message>
      <source>a number from {min} to {max}</source>
      <translation>eine Zahl von {min} bis {max}</translation>
    </message>
    <message>
      <source>a number from {min} up</source>
      <translation>eine Zahl ab {min}</translation>
    </message>
    <message>
      <source>a path</source>
      <translation>ein Pfad</translation>
    </message>
    <message>
      <source>a path, or a fraction from 0 to below 1</source>
      <translation>ein Pfad oder ein Anteil von 0 bis unter 1</translation>
    </message>
    <message>
      <source>a proxy or a sign-in page is probably in the way</source>
      <translation>vermutlich steht ein Proxy oder eine Anmeldeseite im Weg</translation>
    </message>
    <message>
      <source>a query's id, a document's id and a whole number</source>
      <translation>die ID einer Anfrage, die ID eines Dokuments und eine ganze Zahl</translation>
    </message>
    <message>
      <source>a whole number from {min} to {max}</source>
      <translation>eine ganze Zahl von {min} bis {max}</translation>
    </message>
    <message>
      <source>a whole number from {min} up</source>
      <translation>eine ganze Zahl ab {min}</translation>
    </message>
    <message>
      <source>about %1</source>
      <translation>etwa %1</translation>
    </message>
    <message>
      <source>an older one</source>
      <translation>eine ältere</translation>
    </message>
    <message>
      <source>any of %1 labels per row</source>
      <translation>beliebige von %1 Labels je Zeile</translation>
    </message>
    <message>
      <source>auto, or {other}</source>
      <translation>auto oder {other}</translation>
    </message>
    <message>
      <source>balanced, or an object with a positive number per label name</source>
      <translation>balanced oder ein Objekt mit einer positiven Zahl je Labelname</translation>
    </message>
    <message>
      <source>better</source>
      <translation>besser</translation>
    </message>
    <message>
      <source>bytes of memory</source>
      <translation>Bytes Speicher</translation>
    </message>
    <message>
      <source>bytes of text</source>
      <translation>Bytes Text</translation>
    </message>
    <message>
      <source>communicating</source>
      <translation>beim Datenaustausch</translation>
    </message>
    <message>
      <source>connecting</source>
      <translation>beim Verbinden</translation>
    </message>
    <message>
      <source>could be chance</source>
      <translation>evtl. Zufall</translation>
    </message>
    <message>
      <source>cut</source>
      <translation>gekürzt</translation>
    </message>
    <message>
      <source>d MMM HH:mm</source>
      <translation>d. MMM HH:mm</translation>
    </message>
    <message>
      <source>dialogues to learn answers from</source>
      <translation>Dialoge zum Lernen von Antworten</translation>
    </message>
    <message>
      <source>dropped</source>
      <translation>verworfen</translation>
    </message>
    <message>
      <source>entity types: %1</source>
      <translation>Entitätstypen: %1</translation>
    </message>
    <message>
      <source>evaluating</source>
      <translation>beim Auswerten</translation>
    </message>
    <message>
      <source>fp16 overflows at step {step} however far the loss is scaled down.</source>
      <translation>fp16 läuft in Schritt {step} über, wie weit der Verlust auch herunterskaliert wird.</translation>
    </message>
    <message>
      <source>fp32's memory with faster, slightly rounder products. It needs an Ampere card or newer.</source>
      <translation>Speicher wie fp32, mit schnelleren, etwas gröberen Produkten. Braucht eine Karte ab Ampere.</translation>
    </message>
    <message>
      <source>in the backward pass</source>
      <translation>im Rückwärtsdurchlauf</translation>
    </message>
    <message>
      <source>in the forward pass</source>
      <translation>im Vorwärtsdurchlauf</translation>
    </message>
    <message>
      <source>it did not answer for a minute</source>
      <translation>eine Minute lang kam keine Antwort</translation>
    </message>
    <message>
      <source>it did not load the model within an hour</source>
      <translation>das Modell wurde nicht binnen einer Stunde geladen</translation>
    </message>
    <message>
      <source>it does not match its checksum</source>
      <translation>sie passt nicht zu ihrer Prüfsumme</translation>
    </message>
    <message>
      <source>it does not show the repository</source>
      <translation>das Repository wird nicht angezeigt</translation>
    </message>
    <message>
      <source>it does not start with a header of at most 16 MB</source>
      <translation>sie beginnt nicht mit einem Kopf von höchstens 16 MB</translation>
    </message>
    <message>
      <source>it ended without a message</source>
      <translation>es endete ohne Meldung</translation>
    </message>
    <message>
      <source>it ended without a word</source>
      <translation>es endete ohne Meldung</translation>
    </message>
    <message>
      <source>it ends before its header</source>
      <translation>sie endet vor ihrem Kopf</translation>
    </message>
    <message>
      <source>it ends early</source>
      <translation>sie endet vorzeitig</translation>
    </message>
    <message>
      <source>it ends inside its header</source>
      <translation>sie endet mitten im Kopf</translation>
    </message>
    <message>
      <source>it ends too early</source>
      <translation>sie endet zu früh</translation>
    </message>
    <message>
      <source>it gave no receipt for a part of a file</source>
      <translation>für einen Teil einer Datei kam keine Bestätigung</translation>
    </message>
    <message>
      <source>it has no head for any task, like a base model</source>
      <translation>es hat wie ein Basismodell keinen Kopf für eine Aufgabe</translation>
    </message>
    <message>
      <source>it has no head for the task that was chosen</source>
      <translation>es hat keinen Kopf für die gewählte Aufgabe</translation>
    </message>
    <message>
      <source>it has text that is not UTF-8</source>
      <translation>enthaltener Text ist kein UTF-8</translation>
    </message>
    <message>
      <source>it holds no worker</source>
      <translation>es enthält keinen Worker</translation>
    </message>
    <message>
      <source>it is a folder</source>
      <translation>es ist ein Ordner</translation>
    </message>
    <message>
      <source>it is compressed, which PyTorch never does</source>
      <translation>sie ist komprimiert, was PyTorch nie tut</translation>
    </message>
    <message>
      <source>it is no folder with a config.json</source>
      <translation>es ist kein Ordner mit einer config.json</translation>
    </message>
    <message>
      <source>it is not a JSON object</source>
      <translation>der Inhalt ist kein JSON-Objekt</translation>
    </message>
    <message>
      <source>it is not a regular file</source>
      <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
      <source>it is not a table of examples</source>
      <translation>sie ist keine Tabelle von Beispielen</translation>
    </message>
    <message>
      <source>it names a file outside the model's folder</source>
      <translation>sie nennt eine Datei außerhalb des Modellordners</translation>
    </message>
    <message>
      <source>it puts no token, such as [CLS], before a text</source>
      <translation>er setzt kein Token wie [CLS] vor einen Text</translation>
    </message>
    <message>
      <source>its answer is not JSON</source>
      <translation>die Antwort ist kein JSON</translation>
    </message>
    <message>
      <source>its answer is not one that the Hub gives</source>
      <translation>die Antwort ist keine, die der Hub gibt</translation>
    </message>
    <message>
      <source>its answer names no commit</source>
      <translation>seine Antwort nennt keinen Commit</translation>
    </message>
    <message>
      <source>its chat template is not a text</source>
      <translation>die Chat-Vorlage ist kein Text</translation>
    </message>
    <message>
      <source>its header is not a list of tensors</source>
      <translation>ihr Kopf ist keine Liste von Tensoren</translation>
    </message>
    <message>
      <source>its parts have different columns</source>
      <translation>ihre Teile haben verschiedene Spalten</translation>
    </message>
    <message>
      <source>its tokenizer has no mask token</source>
      <translation>sein Tokenizer hat kein Masken-Token</translation>
    </message>
    <message>
      <source>levels of nesting</source>
      <translation>Verschachtelungsebenen</translation>
    </message>
    <message>
      <source>llama.cpp applies the chat template differently for {count} of {rows} prompts. In one, it writes "{other}" where Fettle has "{own}".</source>
      <translation>llama.cpp wendet die Chat-Vorlage bei {count} von {rows} Prompts anders an. In einem schreibt es „{other}“, wo Fettle „{own}“ hat.</translation>
    </message>
    <message>
      <source>llama.cpp does not start with the model's chat template: {detail}</source>
      <translation>llama.cpp startet mit der Chat-Vorlage des Modells nicht: {detail}</translation>
    </message>
    <message>
      <source>llama.cpp gives other token ids for {count} of {rows} prompts, such as "{text}"</source>
      <translation>llama.cpp liefert für {count} von {rows} Prompts andere Token-IDs, etwa für „{text}“</translation>
    </message>
    <message>
      <source>llama.cpp gives other token ids than Fettle for {count} of {rows} prompts, such as "{text}".</source>
      <translation>llama.cpp liefert für {count} von {rows} Prompts andere Token-IDs als Fettle, etwa für „{text}“.</translation>
    </message>
    <message>
      <source>llama.cpp reads at most three end tokens from a file, so it may not stop at these: {tokens}.</source>
      <translation>llama.cpp liest drei End-Tokens aus einer Datei und stoppt daher womöglich nicht bei diesen: {tokens}.</translation>
    </message>
    <message>
      <source>loading</source>
      <translation>beim Laden</translation>
    </message>
    <message>
      <source>model-labelled</source>
      <translation>vom Modell gelabelt</translation>
    </message>
    <message>
      <source>model.max_length is {max_length}, and this model can take {limit} tokens.</source>
      <translation>model.max_length ist {max_length}; dieses Modell fasst {limit} Tokens.</translation>
    </message>
    <message>
      <source>model.safetensors or pytorch_model.bin</source>
      <translation>model.safetensors oder pytorch_model.bin</translation>
    </message>
    <message>
      <source>new in the first ten</source>
      <translation>neu unter den ersten zehn</translation>
    </message>
    <message>
      <source>no entity</source>
      <translation>keine Entität</translation>
    </message>
    <message>
      <source>no label</source>
      <translation>kein Label</translation>
    </message>
    <message>
      <source>none</source>
      <translation>nichts davon</translation>
    </message>
    <message>
      <source>not used</source>
      <translation>ungenutzt</translation>
    </message>
    <message>
      <source>one occurs twice</source>
      <translation>einer kommt zweimal vor</translation>
    </message>
    <message>
      <source>one of %1 labels per row</source>
      <translation>eines von %1 Labels je Zeile</translation>
    </message>
    <message>
      <source>one of its lists is too short</source>
      <translation>eine der Listen ist zu kurz</translation>
    </message>
    <message>
      <source>one of its values is of the wrong kind</source>
      <translation>einer der Werte hat den falschen Typ</translation>
    </message>
    <message>
      <source>one of {choices}</source>
      <translation>einer der Werte {choices}</translation>
    </message>
    <message>
      <source>one of {choices}, or any other single character</source>
      <translation>einer der Werte {choices} oder ein anderes einzelnes Zeichen</translation>
    </message>
    <message>
      <source>owner/name, or a folder</source>
      <translation>Besitzer/Name oder Ordner</translation>
    </message>
    <message>
      <source>pairs of a better and a worse answer</source>
      <translation>Paare aus besserer und schlechterer Antwort</translation>
    </message>
    <message>
      <source>peak memory %1</source>
      <translation>Speicherspitze %1</translation>
    </message>
    <message>
      <source>plain text to learn from</source>
      <translation>reiner Text zum Lernen</translation>
    </message>
    <message>
      <source>queries with passages to rerank</source>
      <translation>Anfragen mit Passagen fürs Reranking</translation>
    </message>
    <message>
      <source>queries with their passages</source>
      <translation>Anfragen mit ihren Passagen</translation>
    </message>
    <message>
      <source>question answering (finding the answer in a passage)</source>
      <translation>Fragebeantwortung (die Antwort in einem Abschnitt finden)</translation>
    </message>
    <message>
      <source>reason: %1</source>
      <translation>Grund: %1</translation>
    </message>
    <message>
      <source>reference</source>
      <translation>Referenz</translation>
    </message>
    <message>
      <source>replies that were not asked for</source>
      <translation>Antworten, nach denen nicht gefragt wurde</translation>
    </message>
    <message>
      <source>reward %1</source>
      <translation>Belohnung %1</translation>
    </message>
    <message>
      <source>saving</source>
      <translation>beim Speichern</translation>
    </message>
    <message>
      <source>scores per row: %1</source>
      <translation>Werte je Zeile: %1</translation>
    </message>
    <message>
      <source>scoring</source>
      <translation>Bewertung</translation>
    </message>
    <message>
      <source>standard output</source>
      <translation>Standardausgabe</translation>
    </message>
    <message>
      <source>starting</source>
      <translation>beim Starten</translation>
    </message>
    <message>
      <source>steps</source>
      <translation>Schritte</translation>
    </message>
    <message>
      <source>text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>the address is neither HTTPS nor HTTP</source>
      <translation>die Adresse ist weder HTTPS noch HTTP</translation>
    </message>
    <message>
      <source>the file is not valid JSON</source>
      <translation>die Datei ist kein gültiges JSON</translation>
    </message>
    <message>
      <source>the model</source>
      <translation>das Modell</translation>
    </message>
    <message>
      <source>the object does not give each name a number of its own</source>
      <translation>das Objekt gibt nicht jedem Namen eine eigene Nummer</translation>
    </message>
    <message>
      <source>the parts that it asks for do not add up to the file</source>
      <translation>die verlangten Teile ergeben nicht die ganze Datei</translation>
    </message>
    <message>
      <source>the run has not finished</source>
      <translation>der Lauf ist nicht abgeschlossen</translation>
    </message>
    <message>
      <source>the same as the chosen one</source>
      <translation>gleich der gewählten</translation>
    </message>
    <message>
      <source>there are none</source>
      <translation>es gibt keine</translation>
    </message>
    <message>
      <source>tokenizer.json or vocabulary</source>
      <translation>tokenizer.json oder ein Vokabular</translation>
    </message>
    <message>
      <source>tokenizer_config.json ({settings}) and tokenizer.json split text differently. Fettle follows tokenizer_config.json, as transformers does.</source>
      <translation>tokenizer_config.json ({settings}) und tokenizer.json zerlegen Text unterschiedlich. Fettle folgt tokenizer_config.json, wie auch transformers.</translation>
    </message>
    <message>
      <source>too many redirects</source>
      <translation>zu viele Weiterleitungen</translation>
    </message>
    <message>
      <source>train_batch_size is {total}, but {each} per device × {accumulation} accumulated × {devices} {devices|device|devices} make {product}. {product} was taken.</source>
      <translation>train_batch_size ist {total}, aber {each} je Gerät × {accumulation} akkumuliert × {devices} {devices|Gerät|Geräte} ergeben {product}. Es gilt {product}.</translation>
    </message>
    <message>
      <source>trained for %1</source>
      <translation>%1 trainiert</translation>
    </message>
    <message>
      <source>training</source>
      <translation>Training</translation>
    </message>
    <message>
      <source>training, model-labelled</source>
      <translation>Training, vom Modell gelabelt</translation>
    </message>
    <message>
      <source>transformers loads this tokenizer as a {name}, which may split text differently from the model's tokenizer files. Fettle follows the files, and so will the trained model.</source>
      <translation>transformers lädt diesen Tokenizer als {name}, der Text anders zerlegen kann als die Tokenizer-Dateien des Modells. Fettle folgt den Dateien, das trainierte Modell ebenso.</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true oder false</translation>
    </message>
    <message>
      <source>up to %1</source>
      <translation>bis zu %1</translation>
    </message>
    <message>
      <source>updating</source>
      <translation>beim Aktualisieren</translation>
    </message>
    <message>
      <source>used by %1</source>
      <translation>belegt von %1</translation>
    </message>
    <message>
      <source>validation</source>
      <translation>Validierung</translation>
    </message>
    <message>
      <source>was %1</source>
      <translation>vorher %1</translation>
    </message>
    <message>
      <source>worse</source>
      <translation>schlechter</translation>
    </message>
    <message>
      <source>{address} is not an IP address.</source>
      <translation>{address} ist keine IP-Adresse.</translation>
    </message>
    <message>
      <source>{advice}</source>
      <translation>{advice}</translation>
    </message>
    <message>
      <source>{count|# row has|# rows have} nothing in the column {column}. Each counts as a group of its own.</source>
      <translation>{count|# Zeile hat|# Zeilen haben} nichts in der Spalte {column}. Jede zählt als eigene Gruppe.</translation>
    </message>
    <message>
      <source>{count|A row|# rows} could not be answered: {detail}</source>
      <translation>{count|Eine Zeile ließ|# Zeilen ließen} sich nicht beantworten: {detail}</translation>
    </message>
    <message>
      <source>{count|An answer was|# answers were} cut off by the limit on tokens, before the model had ended.</source>
      <translation>{count|Eine Antwort wurde|# Antworten wurden} vom Token-Limit abgeschnitten, bevor das Modell fertig war.</translation>
    </message>
    <message>
      <source>{count|GPU|GPUs} {cards}</source>
      <translation>{count|GPU|GPUs} {cards}</translation>
    </message>
    <message>
      <source>{count} entity {count|type has|types have} fewer than {least} entities to train on: {types}.</source>
      <translation>{count} {count|Entitätstyp hat|Entitätstypen haben} weniger als {least} Entitäten zum Trainieren: {types}.</translation>
    </message>
    <message>
      <source>{count} label {count|edit is|edits are} for rows that the data no longer has.</source>
      <translation>{count} {count|Label-Änderung betrifft|Label-Änderungen betreffen} Zeilen, die es in den Daten nicht mehr gibt.</translation>
    </message>
    <message>
      <source>{count} of the {texts} texts for {rows} {count|is|are} longer than {max_length} tokens, and {count|is|are} cut.</source>
      <translation>{count} der {texts} Texte ({rows}) {count|ist|sind} länger als {max_length} Tokens und {count|wird|werden} gekürzt.</translation>
    </message>
    <message>
      <source>{count} of {rows} texts are longer than {max_length} tokens and are cut.</source>
      <translation>{count} von {rows} Texten {count|ist|sind} länger als {max_length} Tokens und {count|wird|werden} gekürzt.</translation>
    </message>
    <message>
      <source>{count} rows are held out in place of about {wanted}, because rows of one group or time stay together.</source>
      <translation>Statt etwa {wanted} werden {count} Zeilen zurückgehalten, da Zeilen derselben Gruppe oder Zeit zusammenbleiben.</translation>
    </message>
    <message>
      <source>{count} test {count|row has|rows have} a text that is also trained on, first on line {line}.</source>
      <translation>{count} {count|Testzeile hat|Testzeilen haben} einen Text, mit dem auch trainiert wird, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} test {count|row has|rows have} nearly the text of a training row, first on line {line}.</source>
      <translation>{count} {count|Testzeile hat|Testzeilen haben} fast den Text einer Trainingszeile, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} test {count|row has|rows have} the text of a validation row, first on line {line}.</source>
      <translation>{count} {count|Testzeile hat|Testzeilen haben} den Text einer Validierungszeile, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} training {count|row repeats|rows repeat} an earlier one, first on line {line}.</source>
      <translation>{count} {count|Trainingszeile wiederholt|Trainingszeilen wiederholen} eine frühere, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} training {count|row repeats|rows repeat} an earlier prompt with another answer, first on line {line}.</source>
      <translation>{count} {count|Trainingszeile wiederholt|Trainingszeilen wiederholen} einen früheren Prompt mit anderer Antwort, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} training {count|row repeats|rows repeat} an earlier text with another label, first on line {line}.</source>
      <translation>{count} {count|Trainingszeile wiederholt|Trainingszeilen wiederholen} einen früheren Text mit anderem Label, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} validation {count|row has|rows have} a text that is also trained on, first on line {line}.</source>
      <translation>{count} {count|Validierungszeile hat|Validierungszeilen haben} einen Text, der auch im Training vorkommt, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} validation {count|row has|rows have} nearly the text of a training row, first on line {line}.</source>
      <translation>{count} {count|Validierungszeile hat|Validierungszeilen haben} fast den Text einer Trainingszeile, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|cell holds|cells hold} an error or a formula with no result, first on line {line}.</source>
      <translation>{count} {count|Zelle enthält|Zellen enthalten} einen Fehler oder eine Formel ohne Ergebnis, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|cell starts|cells start} with = + - or @, and got an apostrophe before that, so that no spreadsheet runs {count|it|them}.</source>
      <translation>{count} {count|Zelle beginnt|Zellen beginnen} mit = + - oder @ und {count|erhielt|erhielten} davor einen Apostroph, damit keine Tabellenkalkulation sie ausführt.</translation>
    </message>
    <message>
      <source>{count} {count|class has|classes have} only one row: {labels}.</source>
      <translation>{count} {count|Klasse hat|Klassen haben} nur eine Zeile: {labels}.</translation>
    </message>
    <message>
      <source>{count} {count|file is|files are} not plain text and {count|is|are} left out: {names}.</source>
      <translation>{count} {count|Datei ist|Dateien sind} kein reiner Text und {count|wird|werden} ausgelassen: {names}.</translation>
    </message>
    <message>
      <source>{count} {count|judgement gives|judgements give} a document another grade than an earlier one for the same query: first "{id}" on line {line}. The later grade is used.</source>
      <translation>{count} {count|Relevanzurteil gibt|Relevanzurteile geben} einem Dokument eine andere Stufe als ein früheres zur selben Anfrage: zuerst „{id}“ in Zeile {line}. Die spätere Stufe gilt.</translation>
    </message>
    <message>
      <source>{count} {count|judgement names|judgements name} a document that corpus.jsonl lacks: first "{id}" on line {line}. Such a document is not trained on, and in a score it counts as not found.</source>
      <translation>{count} {count|Relevanzurteil nennt|Relevanzurteile nennen} ein Dokument, das in corpus.jsonl fehlt: zuerst „{id}“ in Zeile {line}. Ein solches Dokument wird nicht trainiert und zählt bei der Bewertung als nicht gefunden.</translation>
    </message>
    <message>
      <source>{count} {count|judgement names|judgements name} a query that queries.jsonl lacks, and {count|is|are} left out: first "{id}" on line {line}.</source>
      <translation>{count} {count|Relevanzurteil nennt|Relevanzurteile nennen} eine Anfrage, die in queries.jsonl fehlt, und {count|wird|werden} ausgelassen: zuerst „{id}“ in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|label has|labels have} fewer than 5 rows: {labels}.</source>
      <translation>{count} {count|Label hat|Labels haben} weniger als 5 Zeilen: {labels}.</translation>
    </message>
    <message>
      <source>{count} {count|label has|labels have} validation rows and no training row: {labels}.</source>
      <translation>{count} {count|Label hat|Labels haben} Validierungszeilen, aber keine Trainingszeile: {labels}.</translation>
    </message>
    <message>
      <source>{count} {count|phrase has|phrases have} more than one type. "{phrase}" is {type} on line {tagged_line}, and {other_type} on line {other_line}.</source>
      <translation>{count} {count|Ausdruck hat|Ausdrücke haben} mehr als einen Typ. „{phrase}“ ist in Zeile {tagged_line} {type} und in Zeile {other_line} {other_type}.</translation>
    </message>
    <message>
      <source>{count} {count|phrase is an entity in some places and not in others|phrases are entities in some places and not in others}. "{phrase}" is {type} on line {tagged_line}, and untagged on line {untagged_line}.</source>
      <translation>{count} {count|Ausdruck ist an manchen Stellen eine Entität|Ausdrücke sind an manchen Stellen Entitäten} und an anderen nicht. „{phrase}“ ist in Zeile {tagged_line} {type} und in Zeile {untagged_line} ohne Tag.</translation>
    </message>
    <message>
      <source>{count} {count|query has|queries have} no relevant passage and {count|is|are} left out, first on line {line}.</source>
      <translation>{count} {count|Anfrage hat|Anfragen haben} keine relevante Passage und {count|wird|werden} ausgelassen, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|query has|queries have} the same passage as right and as wrong, first on line {line}. It is taken as right.</source>
      <translation>{count} {count|Anfrage hat|Anfragen haben} dieselbe Passage als richtige und als falsche, zuerst in Zeile {line}. Sie gilt als richtig.</translation>
    </message>
    <message>
      <source>{count} {count|response is a preview, a test or spam and is|responses are previews, tests or spam and are} left out, first on line {line}.</source>
      <translation>{count} {count|Antwort ist eine Vorschau, ein Test oder Spam und wird|Antworten sind Vorschauen, Tests oder Spam und werden} ausgelassen, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row annotates|rows annotate} an earlier row's text again, first on line {line}. Each text is trained on once.</source>
      <translation>{count} {count|Zeile annotiert|Zeilen annotieren} den Text einer früheren Zeile erneut, zuerst in Zeile {line}. Jeder Text geht einmal ins Training ein.</translation>
    </message>
    <message>
      <source>{count} {count|row does|rows do} not hold two answers to one prompt, first on line {line}.</source>
      <translation>{count} {count|Zeile enthält|Zeilen enthalten} keine zwei Antworten auf denselben Prompt, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row ends|rows end} with a turn that has no answer, first on line {line}.</source>
      <translation>{count} {count|Zeile endet|Zeilen enden} mit einem Beitrag ohne Antwort, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has a label|rows have labels} in {columns} that the model never saw, first on line {line}: {labels}. The model has: {known}.</source>
      <translation>{count} {count|Zeile hat ein Label|Zeilen haben Labels} in {columns}, {count|das|die} das Modell nie gesehen hat, zuerst in Zeile {line}: {labels}. Das Modell hat: {known}.</translation>
    </message>
    <message>
      <source>{count} {count|row has an empty passage|rows have empty passages}, first on line {line}. An empty passage is not trained on.</source>
      <translation>{count} {count|Zeile hat eine leere Passage|Zeilen haben leere Passagen}, zuerst in Zeile {line}. Eine leere Passage wird nicht trainiert.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} a relevance in "{column}" that is no whole number, first "{cell}" on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} in „{column}“ eine Relevanz, die keine ganze Zahl ist, zuerst „{cell}“ in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} a turn whose role is not known, first "{found}" on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} einen Beitrag mit unbekannter Rolle, zuerst „{found}“ in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} a turn with a part that is not text, first "{found}" on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} einen Beitrag mit einem Teil, der kein Text ist, zuerst „{found}“ in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} an apostrophe before = + - or @, first on line {line}. It was taken for a spreadsheet's mark of a text, and removed.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} einen Apostroph vor = + - oder @, zuerst in Zeile {line}. Er wurde als Textkennzeichen einer Tabellenkalkulation verstanden und entfernt.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} an empty label, or a marker such as -1 or NA, first on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} ein leeres Label oder eine Markierung wie -1 oder NA, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} an empty text, first on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} einen leeren Text, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} entities of a type that the model never saw, first on line {line}: {types}. The model has: {known}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} Entitäten eines Typs, den das Modell nie gesehen hat, zuerst in Zeile {line}: {types}. Das Modell hat: {known}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} fewer than {columns} cells, first on line {line}. The missing cells count as empty.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} weniger als {columns} Zellen, zuerst in Zeile {line}. Fehlende Zellen gelten als leer.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} lists of words and tags of unequal length, and {count|is|are} left out. Line {line} has {words} {words|word|words} and {tags} {tags|tag|tags}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} ungleich lange Listen von Wörtern und Tags und {count|wird|werden} ausgelassen. Zeile {line} hat {words} {words|Wort|Wörter} und {tags} {tags|Tag|Tags}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} more than {columns} cells, first on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} mehr als {columns} Zellen, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} nearly the same text as another, first on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} fast denselben Text wie eine andere, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no answer to learn, or an empty one, first on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} keine oder eine leere Antwort zum Lernen, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no label and {count|is|are} left out as not annotated yet, first on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} kein Label und {count|wird|werden} als noch nicht annotiert ausgelassen, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no label yet and {count|is|are} left out, first on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} noch kein Label und {count|wird|werden} ausgelassen, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no label yet, and {count|is|are} not trained on.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} noch kein Label und {count|wird|werden} nicht trainiert.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no label, first on line {line}. That was taken to mean that none of the labels applies.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} kein Label, zuerst in Zeile {line}. Das wurde so gelesen, dass keines der Labels zutrifft.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no list of spans or tags that can be read, and {count|is|are} left out. Line {line} has: {cell}</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} keine lesbare Liste von Spans oder Tags und {count|wird|werden} ausgelassen. Zeile {line} hat: {cell}</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no query and {count|is|are} left out, first on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} keine Anfrage und {count|wird|werden} ausgelassen, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no text and {count|is|are} left out, first on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} keinen Text und {count|wird|werden} ausgelassen, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} passages that are neither texts nor objects with a "text", first on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} Passagen, die weder Texte noch Objekte mit „text“ sind, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} the answer "reject" and {count|is|are} left out, first on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} die Antwort „reject“ und {count|wird|werden} ausgelassen, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} the label {markers}, which often stands for a missing label.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} das Label {markers}, das oft für ein fehlendes Label steht.</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} words that {count|its|their} text lacks, and {count|is|are} left out, first on line {line}.</source>
      <translation>{count} {count|Zeile hat|Zeilen haben} Wörter, die in ihrem Text fehlen, und {count|wird|werden} ausgelassen, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row is|rows are} left out, as {option} says.</source>
      <translation>{count} {count|Zeile wird|Zeilen werden} gemäß {option} ausgelassen.</translation>
    </message>
    <message>
      <source>{count} {count|row is|rows are} model-labelled, and never validated on.</source>
      <translation>{count} {count|Zeile ist|Zeilen sind} vom Modell gelabelt und {count|dient|dienen} nie der Validierung.</translation>
    </message>
    <message>
      <source>{count} {count|row ranks|rows rank} the same two answers as an earlier row, the other way round, first on line {line}.</source>
      <translation>{count} {count|Zeile ordnet|Zeilen ordnen} dieselben zwei Antworten wie eine frühere Zeile, aber umgekehrt, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row repeats|rows repeat} an earlier query, first on line {line}. Their passages go to that row, so that a query is held out whole and scored once.</source>
      <translation>{count} {count|Zeile wiederholt|Zeilen wiederholen} eine frühere Anfrage, zuerst in Zeile {line}. Ihre Passagen kommen zur früheren Zeile, damit eine Anfrage als Ganzes zurückgehalten und nur einmal bewertet wird.</translation>
    </message>
    <message>
      <source>{count} {count|row spills|rows spill} into columns that have no name, first on line {line}. Those cells are not used.</source>
      <translation>{count} {count|Zeile reicht|Zeilen reichen} in Spalten ohne Namen, zuerst in Zeile {line}. Diese Zellen werden nicht verwendet.</translation>
    </message>
    <message>
      <source>{count} {count|row that was|rows that were} skipped, ignored or discarded by annotators {count|is|are} left out, first on line {line}.</source>
      <translation>{count} von Annotatoren übersprungene, ignorierte oder verworfene {count|Zeile wird|Zeilen werden} ausgelassen, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|row|rows} of the pool {count|has|have} more cells than there are columns, first on line {line}. The texts may be cut short.</source>
      <translation>{count} {count|Zeile|Zeilen} des Pools {count|hat|haben} mehr Zellen, als es Spalten gibt, zuerst in Zeile {line}. Die Texte sind womöglich abgeschnitten.</translation>
    </message>
    <message>
      <source>{count} {count|span does|spans do} not cover the text that the file says. Line {line} has "{text}" in place of "{quote}".</source>
      <translation>{count} {count|Span deckt|Spans decken} nicht den Text ab, den die Datei angibt. Zeile {line} hat „{text}“ statt „{quote}“.</translation>
    </message>
    <message>
      <source>{count} {count|span has|spans have} a space at an end, first "{text}" on line {line}. The spaces were taken off.</source>
      <translation>{count} {count|Span hat|Spans haben} ein Leerzeichen am Rand, zuerst „{text}“ in Zeile {line}. Die Leerzeichen wurden entfernt.</translation>
    </message>
    <message>
      <source>{count} {count|span lies outside its text or is empty, and is|spans lie outside their texts or are empty, and are} left out. Line {line} has {start} to {end}, in a text of {length} characters.</source>
      <translation>{count} {count|Span liegt außerhalb seines Textes oder ist leer und wird|Spans liegen außerhalb ihrer Texte oder sind leer und werden} ausgelassen. Zeile {line} hat {start} bis {end}, in einem Text von {length} Zeichen.</translation>
    </message>
    <message>
      <source>{count} {count|span overlaps a longer or earlier one, and is|spans overlap a longer or earlier one, and are} left out, first "{text}" on line {line}.</source>
      <translation>{count} {count|Span überlappt einen längeren oder früheren und wird|Spans überlappen einen längeren oder früheren und werden} ausgelassen, zuerst „{text}“ in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|span starts or ends|spans start or end} inside a word, first "{text}" in "{word}" on line {line}.</source>
      <translation>{count} {count|Span beginnt oder endet|Spans beginnen oder enden} mitten in einem Wort, zuerst „{text}“ in „{word}“ in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|tag continues|tags continue} an entity that has no start, first {tag} on line {line}. Each was taken to start one.</source>
      <translation>{count} {count|Tag setzt|Tags setzen} eine Entität fort, die keinen Anfang hat, zuerst {tag} in Zeile {line}. Ein solches Tag gilt als Anfang einer Entität.</translation>
    </message>
    <message>
      <source>{count} {count|text has|texts have} no mask in the part that the model reads, and {count|stays as it is|stay as they are}.</source>
      <translation>{count} {count|Text hat|Texte haben} keine Maske in dem Teil, den das Modell liest, und {count|bleibt|bleiben} unverändert.</translation>
    </message>
    <message>
      <source>{count} {count|text is|texts are} longer than the model reads at once, and cut into {windows} windows that overlap.</source>
      <translation>{count} {count|Text ist|Texte sind} länger, als das Modell auf einmal liest, und {count|wird|werden} in {windows} überlappende Fenster geteilt.</translation>
    </message>
    <message>
      <source>{count} {count|word has|words have} more cells than there are columns, first on line {line}.</source>
      <translation>{count} {count|Wort hat|Wörter haben} mehr Zellen, als es Spalten gibt, zuerst in Zeile {line}.</translation>
    </message>
    <message>
      <source>{count} {count|word has|words have} no tag, first on line {line}. That was taken to mean O.</source>
      <translation>{count} {count|Wort hat|Wörter haben} kein Tag, zuerst in Zeile {line}. Das wurde als O gewertet.</translation>
    </message>
    <message>
      <source>{device} ({name}) has compute capability {capability}, and every build of LibTorch needs {oldest}.</source>
      <translation>{device} ({name}) hat Compute Capability {capability}, doch jeder Build von LibTorch braucht mindestens {oldest}.</translation>
    </message>
    <message>
      <source>{device} ({name}) has driver {driver}, and every build of LibTorch needs {oldest} or later.</source>
      <translation>{device} ({name}) hat Treiber {driver}, doch jeder Build von LibTorch braucht {oldest} oder neuer.</translation>
    </message>
    <message>
      <source>{device} ({name}) has no {precision}.</source>
      <translation>{device} ({name}) unterstützt kein {precision}.</translation>
    </message>
    <message>
      <source>{device} ({name}) or its driver {driver} is too old for this build, which uses CUDA {cuda}.</source>
      <translation>{device} ({name}) oder der Treiber {driver} ist zu alt für diesen Build, der CUDA {cuda} nutzt.</translation>
    </message>
    <message>
      <source>{device} is listed twice, and two workers cannot share a GPU.</source>
      <translation>{device} ist doppelt aufgeführt; zwei Worker können sich keine GPU teilen.</translation>
    </message>
    <message>
      <source>{entities} of {all} entities start or end inside what this model takes for one word, such as "{example}" on line {line}. It cannot find them exactly, so they count as mistakes.</source>
      <translation>{entities} von {all} Entitäten beginnen oder enden mitten in dem, was dieses Modell für ein Wort hält, etwa „{example}“ in Zeile {line}. Es kann sie nicht exakt finden, daher zählen sie als Fehler.</translation>
    </message>
    <message>
      <source>{file} of "{name}" arrived with the wrong content, and was discarded.</source>
      <translation>{file} von „{name}“ kam mit falschem Inhalt an und wurde verworfen.</translation>
    </message>
    <message>
      <source>{file} of "{name}" went on past the {size} that the Hub declared, and was cut off and discarded.</source>
      <translation>{file} von „{name}“ überschritt die vom Hub angegebene Größe von {size} und wurde abgebrochen und verworfen.</translation>
    </message>
    <message>
      <source>{folder} holds a conversion to {format}, which is for other programs to run.</source>
      <translation>{folder} enthält eine Konvertierung nach {format}, die für andere Programme bestimmt ist.</translation>
    </message>
    <message>
      <source>{folder} is a run that has not saved a model.</source>
      <translation>{folder} ist ein Lauf, der kein Modell gespeichert hat.</translation>
    </message>
    <message>
      <source>{folder} is not a model, but a folder inside it is.</source>
      <translation>{folder} ist kein Modell, wohl aber ein Ordner darin.</translation>
    </message>
    <message>
      <source>{folder} is the output folder of a Trainer. It has checkpoints, and no model of its own.</source>
      <translation>{folder} ist der Ausgabeordner eines Trainer-Laufs. Er enthält Checkpoints, aber kein eigenes Modell.</translation>
    </message>
    <message>
      <source>{frozen} layers are to be frozen, and the model has {layers}.</source>
      <translation>{frozen} Schichten sollen eingefroren werden; das Modell hat {layers}.</translation>
    </message>
    <message>
      <source>{host} cannot be reached: {reason}</source>
      <translation>{host} ist nicht erreichbar: {reason}</translation>
    </message>
    <message>
      <source>{host} has another version of Fettle: {theirs}, where this machine has {ours}.</source>
      <translation>{host} hat eine andere Version von Fettle: {theirs}, während dieser Rechner {ours} hat.</translation>
    </message>
    <message>
      <source>{host} has no run in {folder}.</source>
      <translation>{host} hat keinen Lauf in {folder}.</translation>
    </message>
    <message>
      <source>{host} refused the login: {reason}</source>
      <translation>{host} hat die Anmeldung abgelehnt: {reason}</translation>
    </message>
    <message>
      <source>{host} refuses the upload to "{name}" (HTTP {status}): {reason}</source>
      <translation>{host} lehnt den Upload nach „{name}“ ab (HTTP {status}): {reason}</translation>
    </message>
    <message>
      <source>{host} sent something that Fettle does not accept: {detail}</source>
      <translation>{host} hat etwas gesendet, das Fettle nicht annimmt: {detail}</translation>
    </message>
    <message>
      <source>{key} cannot be searched, because all trials are judged on the same rows in the same way.</source>
      <translation>Über {key} lässt sich nicht suchen, da alle Versuche auf denselben Zeilen und auf dieselbe Weise beurteilt werden.</translation>
    </message>
    <message>
      <source>{key} cannot be used together with {needed}.</source>
      <translation>{key} lässt sich nicht zusammen mit {needed} verwenden.</translation>
    </message>
    <message>
      <source>{key} cannot be {value} when the task is {task}.</source>
      <translation>{key} kann bei der Aufgabe {task} nicht {value} sein.</translation>
    </message>
    <message>
      <source>{key} cannot be {value}.</source>
      <translation>{key} kann nicht {value} sein.</translation>
    </message>
    <message>
      <source>{key} cannot change when a run is resumed.</source>
      <translation>{key} lässt sich beim Fortsetzen eines Laufs nicht ändern.</translation>
    </message>
    <message>
      <source>{key} has no effect without {needed}.</source>
      <translation>{key} hat ohne {needed} keine Wirkung.</translation>
    </message>
    <message>
      <source>{key} has no effect, because the validation rows come from a file of their own.</source>
      <translation>{key} hat keine Wirkung, da die Validierungszeilen aus einer eigenen Datei stammen.</translation>
    </message>
    <message>
      <source>{key} is not set.</source>
      <translation>{key} ist nicht gesetzt.</translation>
    </message>
    <message>
      <source>{key} is {value}, a list of one. That one value was used.</source>
      <translation>{key} ist {value}, eine Liste mit einem Wert. Dieser wurde verwendet.</translation>
    </message>
    <message>
      <source>{key} is {value}, and Fettle always uses {own}.</source>
      <translation>{key} ist {value}; Fettle verwendet immer {own}.</translation>
    </message>
    <message>
      <source>{key} is {value}, which Fettle cannot use, so it was left out.</source>
      <translation>{key} ist {value}, was Fettle nicht verwenden kann, und wurde ausgelassen.</translation>
    </message>
    <message>
      <source>{key} must be a JSON object, in curly brackets.</source>
      <translation>{key} muss ein JSON-Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
      <source>{key} names no file.</source>
      <translation>{key} nennt keine Datei.</translation>
    </message>
    <message>
      <source>{listed} devices are listed, and the launcher started {workers} {workers|worker|workers}. Each worker uses one device.</source>
      <translation>{listed} Geräte sind aufgeführt, doch das Startprogramm hat {workers} Worker gestartet. Jeder Worker nutzt ein Gerät.</translation>
    </message>
    <message>
      <source>{misses} of {tokens} tokens differ, and the limit is {allowed}</source>
      <translation>{misses} von {tokens} Tokens weichen ab, und das Limit ist {allowed}</translation>
    </message>
    <message>
      <source>{name} does not read the same tokens as this model, so it cannot be its reference.</source>
      <translation>{name} liest nicht dieselben Tokens wie dieses Modell und kann daher nicht seine Referenz sein.</translation>
    </message>
    <message>
      <source>{name} holds paths of this machine. The uploaded copy does not.</source>
      <translation>{name} nennt Ordner dieses Rechners, die in der hochgeladenen Kopie weggelassen werden.</translation>
    </message>
    <message>
      <source>{name} is damaged or missing, and the run has no checkpoint that can do without it. Its model was left as it is.</source>
      <translation>{name} ist beschädigt oder fehlt, und der Lauf hat keinen Checkpoint, der ohne diese Datei auskommt. Sein Modell blieb unverändert.</translation>
    </message>
    <message>
      <source>{name} is damaged or missing, so the run goes on from the earlier checkpoint at step {step}.</source>
      <translation>{name} ist beschädigt oder fehlt, daher macht der Lauf beim früheren Checkpoint in Schritt {step} weiter.</translation>
    </message>
    <message>
      <source>{name} is in llama.cpp's GGUF format, which Fettle cannot train.</source>
      <translation>{name} liegt im GGUF-Format von llama.cpp vor, das Fettle nicht trainieren kann.</translation>
    </message>
    <message>
      <source>{name} must be a number from {lowest} to {highest}.</source>
      <translation>{name} muss eine Zahl von {lowest} bis {highest} sein.</translation>
    </message>
    <message>
      <source>{name} must be {expected}.</source>
      <translation>{name} muss {expected} sein.</translation>
    </message>
    <message>
      <source>{name} was not uploaded, because the repository's .gitignore lists it.</source>
      <translation>{name} wurde nicht hochgeladen, weil die .gitignore des Repositorys die Datei aufführt.</translation>
    </message>
    <message>
      <source>{option} is set to {earlier} by {first} and to {value} by {key}. The latter was taken.</source>
      <translation>{option} wird von {first} auf {earlier} und von {key} auf {value} gesetzt. Letzteres gilt.</translation>
    </message>
    <message>
      <source>{path} and the first run are compared on the {rows} validation rows that both have, against the newer run's labels. Rows whose label changed: {relabelled}.</source>
      <translation>{path} und der erste Lauf werden auf den {rows} gemeinsamen Validierungszeilen verglichen, anhand der Labels des neueren Laufs. Zeilen mit geändertem Label: {relabelled}.</translation>
    </message>
    <message>
      <source>{path} cannot be read: {reason}.</source>
      <translation>{path} ist nicht lesbar: {reason}.</translation>
    </message>
    <message>
      <source>{path} cannot be written: {reason}.</source>
      <translation>{path} lässt sich nicht schreiben: {reason}.</translation>
    </message>
    <message>
      <source>{path} changed while it was being copied.</source>
      <translation>{path} hat sich während des Kopierens geändert.</translation>
    </message>
    <message>
      <source>{path} could not be started: {reason}.</source>
      <translation>{path} ließ sich nicht starten: {reason}.</translation>
    </message>
    <message>
      <source>{path} could not check the converted model: {detail}</source>
      <translation>{path} konnte das konvertierte Modell nicht prüfen: {detail}</translation>
    </message>
    <message>
      <source>{path} does not take the method {method}.</source>
      <translation>{path} nimmt die Methode {method} nicht an.</translation>
    </message>
    <message>
      <source>{path} exists, and holds something other than an earlier conversion to {format}.</source>
      <translation>{path} existiert und enthält etwas anderes als eine frühere Konvertierung nach {format}.</translation>
    </message>
    <message>
      <source>{path} has changed since its rows were scored.</source>
      <translation>{path} hat sich seit der Bewertung der Zeilen geändert.</translation>
    </message>
    <message>
      <source>{path} has no text to check the conversion on.</source>
      <translation>{path} hat keinen Text, an dem sich die Konvertierung prüfen ließe.</translation>
    </message>
    <message>
      <source>{path} has no validation results.</source>
      <translation>{path} hat keine Validierungsergebnisse.</translation>
    </message>
    <message>
      <source>{path} has scored no test file.</source>
      <translation>{path} hat keine Testdatei bewertet.</translation>
    </message>
    <message>
      <source>{path} holds another search or cross-validation.</source>
      <translation>{path} enthält eine andere Suche oder Kreuzvalidierung.</translation>
    </message>
    <message>
      <source>{path} holds more than {limit} files.</source>
      <translation>{path} enthält mehr als {limit} Dateien.</translation>
    </message>
    <message>
      <source>{path} holds no model that is trained for this: {reason}.</source>
      <translation>{path} enthält kein Modell, das dafür trainiert ist: {reason}.</translation>
    </message>
    <message>
      <source>{path} holds something other than an earlier evaluation.</source>
      <translation>{path} enthält etwas anderes als eine frühere Auswertung.</translation>
    </message>
    <message>
      <source>{path} holds tables or splits, not a folder for each class: {names}.</source>
      <translation>{path} enthält Tabellen oder Datensatzteile statt eines Ordners je Klasse: {names}.</translation>
    </message>
    <message>
      <source>{path} holds the run's data or its results, which the predictions would replace.</source>
      <translation>{path} enthält die Daten oder Ergebnisse des Laufs, die durch die Vorhersagen ersetzt würden.</translation>
    </message>
    <message>
      <source>{path} is a cross-validation, which measures settings and leaves no one model.</source>
      <translation>{path} ist eine Kreuzvalidierung. Sie bewertet Einstellungen und hinterlässt kein einzelnes Modell.</translation>
    </message>
    <message>
      <source>{path} is a folder, where a text file was expected.</source>
      <translation>{path} ist ein Ordner, erwartet wurde eine Textdatei.</translation>
    </message>
    <message>
      <source>{path} is a run of {host}, and its model is still there.</source>
      <translation>{path} ist ein Lauf auf {host}, und sein Modell liegt noch dort.</translation>
    </message>
    <message>
      <source>{path} is an input or a part of the run, and the output would replace it.</source>
      <translation>{path} ist eine Eingabe oder ein Teil des Laufs, und die Ausgabe würde es ersetzen.</translation>
    </message>
    <message>
      <source>{path} is damaged, from line {line} on.</source>
      <translation>{path} ist ab Zeile {line} beschädigt.</translation>
    </message>
    <message>
      <source>{path} is neither a run that has ended nor an evaluation.</source>
      <translation>{path} ist weder ein beendeter Lauf noch eine Auswertung.</translation>
    </message>
    <message>
      <source>{path} is neither a table nor a folder of classes.</source>
      <translation>{path} ist weder eine Tabelle noch ein Ordner mit Klassen.</translation>
    </message>
    <message>
      <source>{path} is not a folder with a model's weights.</source>
      <translation>{path} ist kein Ordner mit den Gewichten eines Modells.</translation>
    </message>
    <message>
      <source>{path} is not a model that writes text.</source>
      <translation>{path} ist kein Modell, das Text schreibt.</translation>
    </message>
    <message>
      <source>{path} is not a package of build {build} that starts on this machine: {reason}</source>
      <translation>{path} ist kein Paket des Builds {build}, das auf diesem Rechner startet: {reason}</translation>
    </message>
    <message>
      <source>{path} is not a run folder.</source>
      <translation>{path} ist kein Laufordner.</translation>
    </message>
    <message>
      <source>{path} is not an empty folder.</source>
      <translation>{path} ist kein leerer Ordner.</translation>
    </message>
    <message>
      <source>{path} is not the copy of a run on a host.</source>
      <translation>{path} ist nicht die Kopie eines Laufs auf einem Host.</translation>
    </message>
    <message>
      <source>{path} was validated on other rows or labels than the first run, so chance cannot be ruled out.</source>
      <translation>{path} wurde mit anderen Zeilen oder Labels validiert als der erste Lauf, Zufall ist also nicht auszuschließen.</translation>
    </message>
    <message>
      <source>{precision} is many times slower than fp32 on this processor.</source>
      <translation>{precision} ist auf diesem Prozessor um ein Vielfaches langsamer als fp32.</translation>
    </message>
    <message>
      <source>{rows} {rows|row was|rows were} scored</source>
      <translation>{rows} {rows|Zeile wurde|Zeilen wurden} bewertet</translation>
    </message>
    <message>
      <source>{variable} forbids any contact with the Hub.</source>
      <translation>{variable} verbietet jeden Kontakt mit dem Hub.</translation>
    </message>
    <message>
      <source>{variable} is "{value}", which names no interface of this machine. It has: {interfaces}.</source>
      <translation>{variable} ist „{value}“, was keine Schnittstelle dieses Rechners ist. Er hat: {interfaces}.</translation>
    </message>
    <message>
      <source>{variable} is "{value}", which names no interface of this machine. This run does not need it.</source>
      <translation>{variable} ist „{value}“, was keine Schnittstelle dieses Rechners ist. Dieser Lauf braucht sie nicht.</translation>
    </message>
    <message>
      <source>{workers|# CPU worker|# CPU workers}</source>
      <translation>{workers|# CPU-Worker|# CPU-Worker}</translation>
    </message>
    <message>
      <source>“Cheap, but it came late” → price, delivery</source>
      <translation>„Günstig, kam aber zu spät“ → Preis, Lieferung</translation>
    </message>
    <message>
      <source>“I was charged twice” → billing</source>
      <translation>„Mir wurde doppelt abgebucht“ → Abrechnung</translation>
    </message>
    <message>
      <source>“Sturdy, with one loose thread” → 4 stars</source>
      <translation>„Robust, mit einem losen Faden“ → 4 Sterne</translation>
    </message>
    <message>
      <source>“This is Marta from Leeds” → person, place</source>
      <translation>„Hier ist Marta aus Leeds“ → Person, Ort</translation>
    </message>
  </context>
</TS>
