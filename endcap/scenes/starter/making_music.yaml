# Model-written starter scenes: making and listening to music.
- title: Learning Guitar @ Your First Three Chords
  context: acoustic guitars and practice aids for beginners
  departments: [music, books]
  not: [bass, sonata, concerto, quartet, quintet, symphony, cd, hits, album]
  kinds:
    - acoustic guitar / classical guitar / dreadnought guitar / acoustic electric guitar
    - guitar pick / plectrum / celluloid pick
    - {kind: capo, not: [da capo]}
    - guitar tuner / clip on tuner / chromatic tuner
    - acoustic guitar string / classical guitar string / guitar string
    - guitar strap
    - guitar stand
    - guitar gig bag / guitar case / guitar bag
    - guitar chord chart / guitar chord book
    - guitar method / guitar songbook / guitar book
    - metronome
    - guitar foot stool / guitar footrest
    - pick holder
    - guitar wall hanger / guitar hanger
    - guitar slide
    - guitar string winder / string winder
    - guitar humidifier
    - finger exerciser / guitar finger trainer
    - music stand
    - guitar polish / guitar cloth
- title: Garage Band Practice @ Turn It Up
  context: electric guitars, amplifiers and effects for rehearsal
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album]
  kinds:
    - electric guitar
    - bass guitar / electric bass
    - guitar amp / guitar amplifier / combo amp / combo amplifier / amp head
    - bass amp / bass amplifier
    - effects pedal / distortion pedal / overdrive pedal / guitar pedal / delay pedal / wah pedal / fuzz pedal / reverb pedal / chorus pedal / effects processor
    - pedalboard / pedal board
    - instrument cable / guitar cable / guitar lead
    - {kind: patch cable, not: [ethernet, cat6, cat5e]}
    - pedal power supply
    - electric guitar string
    - drum set / drum kit
    - dynamic microphone / vocal microphone
    - guitar strap
    - amp stand
    - guitar pick / plectrum
    - {kind: bass string, not: [upright, double]}
    - drumstick / drum stick
    - microphone stand / mic stand
    - guitar speaker cabinet / guitar cabinet
    - footswitch
    - tuner pedal / guitar tuner
    - guitar stand
- title: The Guitar Workbench @ Restring, Set Up, Shine
  context: guitar maintenance tools and replacement parts
  departments: [music]
  kinds:
    - guitar string
    - string winder / peg winder / string cutter
    - guitar polish / guitar cleaner
    - fretboard oil / fretboard conditioner / lemon oil
    - action gauge / action ruler
    - fret file / nut file
    - truss rod wrench
    - guitar neck rest
    - bridge pin
    - {kind: guitar tuning peg / machine head / tuning machine / tuning key, not: [drum]}
    - guitar pickup / humbucker / single coil pickup / bridge pickup / neck pickup
    - pickguard / pick guard / scratchplate
    - guitar humidifier
    - strap lock / strap button
    - guitar knob / speed knob
    - guitar bridge / tremolo bridge
    - guitar nut / guitar saddle
    - guitar potentiometer / guitar pot
    - output jack / jack plate
    - pickup selector switch / guitar switch
    - fret wire
    - tremolo arm / whammy bar
    - guitar neck
- title: Piano Lessons @ A Little Practice Daily
  context: digital pianos and keyboards for learning
  departments: [music, books]
  kinds:
    - {kind: digital piano / keyboard piano / portable keyboard / electronic keyboard / 61 key keyboard / 88 key keyboard / stage piano, not: [thumb, sonata, concerto, bluetooth, computer]}
    - piano bench / piano stool / keyboard bench
    - keyboard stand / piano stand
    - sustain pedal / damper pedal
    - metronome
    - piano lesson book / piano method / piano book / piano course
    - piano sheet music
    - piano key sticker / piano note label
    - piano lamp / music stand light
    - piano cover
    - manuscript paper / staff paper
    - music flash card
    - music page holder / music book clip
    - {kind: keyboard gig bag / keyboard case, not: [computer, tablet, ipad]}
    - music stand
    - keyboard power supply / keyboard power adapter
    - keyboard amplifier / keyboard amp
    - music theory book
    - piano chord chart
- title: Behind the Drums @ Keep the Beat
  context: drum kits, cymbals and drum hardware
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album]
  kinds:
    - drum set / drum kit / drumset / shell pack / electronic drum
    - {kind: drumstick / drum stick, not: [chicken, turkey]}
    - practice pad / drum pad
    - snare drum
    - {kind: cymbal / hi hat, not: [finger]}
    - drum throne / drum stool
    - bass drum pedal / kick pedal / drum pedal
    - drum head / drumhead / batter head
    - drum key
    - cymbal stand / hi hat stand
    - drum dampener / drum mute
    - drumstick bag / stick bag
    - drum brush / wire brush
    - drum rug
    - tom drum / floor tom / rack tom
    - {kind: bass drum, not: [marching]}
    - snare stand
    - cowbell
    - cymbal bag / drum bag / drum case
    - cymbal felt / cymbal sleeve
    - drum beater
    - snare wire
    - drum clamp / tom holder
- title: Recording at Home @ Capture the Perfect Take
  context: home recording studio microphones and monitoring
  departments: [music, electronics]
  kinds:
    - audio interface / recording interface
    - condenser microphone / condenser mic / studio microphone / ribbon microphone / usb microphone
    - studio monitor
    - studio headphones / monitor headphones
    - pop filter
    - microphone stand / mic stand
    - xlr cable / microphone cable / mic cable
    - acoustic panel / acoustic foam / studio foam
    - isolation shield / reflection filter
    - microphone shock mount / shock mount / shockmount
    - microphone preamp / mic preamp
    - monitor isolation pad
    - bass trap
    - multitrack recorder / digital recorder
    - headphone amplifier / headphone amp
    - audio mixer / usb mixer
    - recording software / daw software
    - midi keyboard / midi controller
    - dynamic microphone / instrument microphone
    - trs cable
    - studio monitor stand
    - studio rack / studio desk
- title: Making Beats @ From Loop to Track
  context: synthesizers, samplers and music production controllers
  departments: [music, electronics]
  kinds:
    - midi keyboard / midi controller / keyboard controller
    - drum machine / groovebox / beat machine
    - {kind: synthesizer / synth, not: [cd, album, greatest]}
    - {kind: sampler, not: [pick, reed, string, cd, vinyl, album, label, various]}
    - pad controller / drum pad
    - sequencer
    - music production software / daw software
    - midi cable
    - midi interface
    - studio headphones / monitor headphones
    - audio interface
    - eurorack module
    - trs cable
    - studio monitor
    - keyboard stand
    - sample library / virtual instrument
    - sustain pedal / expression pedal
    - control surface
    - keyboard workstation / music workstation
- title: Starting a Podcast @ Find Your Voice
  context: podcast microphones and voice recording equipment
  departments: [music, electronics]
  kinds:
    - podcast microphone / broadcast microphone
    - usb microphone / usb mic
    - microphone boom arm / mic arm / scissor arm stand
    - podcast mixer / podcast console / usb mixer
    - pop filter
    - closed back headphones / monitor headphones / studio headphones
    - voice recorder / portable audio recorder / digital recorder
    - desktop microphone stand / desk mic stand
    - microphone windscreen / foam mic cover / mic windscreen / foam windscreen
    - headphone splitter
    - xlr cable / microphone cable / mic cable
    - on air sign
    - lavalier microphone
    - audio interface
    - shock mount / shockmount
    - dynamic microphone
- title: In the DJ Booth @ Keep the Floor Moving
  context: dj decks, mixers and dance floor lighting
  departments: [music, electronics]
  kinds:
    - dj controller
    - dj mixer
    - dj turntable / direct drive turntable
    - dj headphones
    - dj speaker / powered pa speaker / pa speaker / powered speaker
    - dj laptop stand
    - slipmat / slip mat
    - dj light / moving head light / stage light / disco light / effect light
    - {kind: fog machine / smoke machine / fogger / haze machine, not: [insect, mosquito]}
    - dj facade / dj table
    - dj case / flight case / dj bag
    - disco ball / mirror ball
    - {kind: rca cable, not: [car, video, composite]}
    - {kind: strobe light, not: [emergency, warning, camera]}
    - laser light / laser show
    - dmx controller
    - dmx cable
    - par light / par can / wash light
    - lighting stand / lighting truss
    - dj cartridge / dj stylus
    - dj media player / dj cd player
    - {kind: powered subwoofer, not: [home, car]}
- title: Playing a Live Gig @ Soundcheck to Encore
  context: live sound and stage equipment
  departments: [music, electronics]
  kinds:
    - {kind: pa speaker / pa system / powered speaker / loudspeaker, not: [bookshelf, home]}
    - audio mixer / mixing console / channel mixer / powered mixer
    - vocal microphone / dynamic microphone / handheld microphone
    - wireless microphone system / wireless microphone / wireless mic
    - microphone stand / mic stand
    - stage monitor / floor monitor
    - in ear monitor
    - di box / direct box
    - xlr cable / microphone cable / mic cable
    - speakon cable
    - tripod speaker stand / speaker stand
    - stage light / par light / par can
    - snake cable / stage box / audio snake / xlr snake
    - gaffer tape / gaffers tape
    - guitar wireless system
    - {kind: power amplifier / power amp, not: [car]}
    - instrument cable / guitar cable
    - microphone clip / mic clip
    - rack case / road case
    - power conditioner
    - pa subwoofer
    - {kind: graphic equalizer, not: [car]}
    - guitar stand
- title: Joining the Orchestra @ From Rehearsal to Recital
  context: band and orchestra instruments for students
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album, orchestral, trio, suite, opus, works, vol, score]
  kinds:
    - violin
    - cello
    - {kind: flute, not: [bamboo, pan, native, nose]}
    - clarinet
    - {kind: trumpet, not: [ear, call, voluntary]}
    - saxophone / alto sax / tenor sax
    - trombone
    - music stand
    - rosin
    - shoulder rest
    - clarinet reed / saxophone reed / sax reed / oboe reed
    - valve oil / slide oil / key oil
    - cork grease
    - violin bow / cello bow / viola bow
    - music folder
    - trumpet mouthpiece / mouthpiece
    - {kind: viola, not: [da gamba]}
    - french horn
    - oboe
    - violin string / viola string / cello string
    - violin case / viola case / cello case
    - ligature
    - trumpet mute / trombone mute
    - saxophone strap / sax strap
    - clarinet swab / saxophone swab / flute cleaning rod
    - metronome
- title: The Acoustic Jam @ Everyone Plays Along
  context: folk instruments and hand percussion
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album, songs, favorites, tunes, vol]
  kinds:
    - ukulele / uke
    - harmonica
    - banjo
    - {kind: mandolin, not: [slicer]}
    - cajon
    - djembe
    - bongo
    - tambourine
    - egg shaker / maraca / percussion shaker
    - kalimba / thumb piano
    - tin whistle / penny whistle
    - accordion / concertina
    - acoustic guitar
    - kazoo
    - conga
    - hand drum / frame drum / bodhran
    - claves
    - melodica
    - ocarina
    - dulcimer
    - tongue drum / handpan
    - ukulele string / banjo string / mandolin string
    - {kind: capo, not: [da capo]}
    - finger pick / thumb pick
- title: Spinning Vinyl @ Drop the Needle
  context: turntables, records and hi-fi listening
  departments: [electronics, music, home]
  kinds:
    - {kind: record player / turntable, not: [cake, susan, microwave, display, organizer, cabinet, spice]}
    - {kind: vinyl record / vinyl lp, not: [clock, coaster]}
    - bookshelf speaker
    - phono preamp / phono preamplifier / phono stage
    - record brush / record cleaning kit / record cleaner
    - record sleeve / lp sleeve
    - record crate / record storage / record case
    - phono cartridge / turntable cartridge
    - {kind: turntable stylus / turntable needle / replacement stylus, not: [tablet, touch, pen]}
    - turntable mat / slipmat / platter mat
    - stereo receiver / integrated amplifier
    - record weight / record clamp
    - record player stand
    - record frame
    - turntable belt
    - headshell
    - stylus cleaner / stylus brush
    - tracking force gauge / stylus gauge
    - {kind: rca cable, not: [car, video, composite]}
    - 45 rpm adapter
- title: Lost in the Music @ Hear Every Detail
  context: headphones and portable hi-fi audio players
  departments: [electronics, music]
  not: [gaming, kids, car]
  kinds:
    - over ear headphones / headphones
    - wireless earbud / earbud
    - in ear monitor / wired earphones / earphone
    - mp3 player / digital audio player / music player / ipod
    - headphone amplifier / headphone amp
    - usb dac / dac
    - bluetooth speaker / portable speaker / wireless speaker
    - cd player
    - headphone stand
    - headphone case
    - headphone cable / aux cable / headphone extension cable
    - ear tip / eartip
    - bluetooth audio receiver / bluetooth receiver
    - network streamer / music streamer
    - ear pad / earpad / ear cushion
    - headphone adapter / headphone splitter
    - boombox
    - mp3 player case / ipod case
    - speaker dock
    - stereo system / shelf system
