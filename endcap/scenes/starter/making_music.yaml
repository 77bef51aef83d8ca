# Model-written starter scenes: making and listening to music.
- title: Learning Guitar @ Your First Three Chords
  context: acoustic guitars and practice aids for beginners
  departments: [music, books]
  not: [bass]
  kinds:
    - acoustic guitar / classical guitar
    - guitar pick / plectrum
    - capo
    - guitar tuner / clip on tuner
    - acoustic guitar string / classical guitar string
    - guitar strap
    - guitar stand
    - guitar gig bag / guitar case
    - guitar chord chart / guitar chord book
    - guitar method / guitar songbook
    - metronome
    - guitar foot stool / guitar footrest
    - pick holder
    - guitar wall hanger
- title: Garage Band Practice @ Turn It Up
  context: electric guitars, amplifiers and effects for rehearsal
  departments: [music]
  kinds:
    - electric guitar
    - bass guitar / electric bass
    - guitar amp / guitar amplifier
    - bass amp / bass amplifier
    - effects pedal / distortion pedal / overdrive pedal
    - pedalboard / pedal board
    - instrument cable / guitar cable / guitar lead
    - patch cable
    - pedal power supply
    - electric guitar string
    - drum set / drum kit
    - dynamic microphone
    - guitar strap
    - amp stand
- title: The Guitar Workbench @ Restring, Set Up, Shine
  context: guitar maintenance tools and replacement parts
  departments: [music]
  kinds:
    - guitar string
    - string winder / peg winder
    - guitar polish / guitar cleaner
    - fretboard oil / fretboard conditioner
    - action gauge / action ruler
    - fret file / nut file
    - truss rod wrench
    - guitar neck rest
    - bridge pin
    - guitar tuning peg / machine head
    - guitar pickup / humbucker
    - pickguard
    - guitar humidifier
    - strap lock / strap button
- title: Piano Lessons @ A Little Practice Daily
  context: digital pianos and keyboards for learning
  departments: [music, books]
  kinds:
    - {kind: digital piano / keyboard piano, not: [thumb]}
    - piano bench / piano stool / keyboard bench
    - keyboard stand
    - sustain pedal
    - metronome
    - piano lesson book / piano method
    - piano sheet music
    - piano key sticker / piano note label
    - piano lamp / music stand light
    - keyboard dust cover / piano cover
    - manuscript paper / staff paper
    - music flash card
    - music page holder / music book clip
- title: Behind the Drums @ Keep the Beat
  context: drum kits, cymbals and drum hardware
  departments: [music]
  kinds:
    - drum set / drum kit
    - drumstick / drum stick
    - practice pad
    - snare drum
    - {kind: cymbal, not: [finger]}
    - drum throne / drum stool
    - bass drum pedal / kick pedal
    - drum head / drumhead
    - drum key
    - cymbal stand / hi hat stand
    - drum dampener / drum mute
    - drumstick bag / stick bag
    - drum brush
    - drum rug
- title: Recording at Home @ Capture the Perfect Take
  context: home recording studio microphones and monitoring
  departments: [music, electronics]
  kinds:
    - audio interface
    - condenser microphone
    - studio monitor
    - studio headphones / monitor headphones
    - pop filter
    - microphone stand / mic stand
    - xlr cable
    - acoustic panel / acoustic foam
    - isolation shield / reflection filter
    - microphone shock mount
    - microphone preamp / mic preamp
    - monitor isolation pad
    - bass trap
    - multitrack recorder
- title: Making Beats @ From Loop to Track
  context: synthesizers, samplers and music production controllers
  departments: [music, electronics]
  kinds:
    - midi keyboard / midi controller
    - drum machine / groovebox
    - synthesizer / synth
    - {kind: sampler, not: [pick, reed, string]}
    - pad controller
    - sequencer
    - music production software / daw software
    - midi cable
    - midi interface
    - studio headphones
    - audio interface
    - eurorack module
    - trs cable
- title: Starting a Podcast @ Find Your Voice
  context: podcast microphones and voice recording equipment
  departments: [music, electronics]
  kinds:
    - podcast microphone / broadcast microphone
    - usb microphone
    - microphone boom arm / mic arm
    - podcast mixer / podcast console
    - pop filter
    - closed back headphones / monitor headphones
    - voice recorder / portable audio recorder
    - desktop microphone stand
    - microphone windscreen / foam mic cover
    - headphone splitter
    - xlr cable
    - on air sign
    - lavalier microphone
- title: In the DJ Booth @ Keep the Floor Moving
  context: dj decks, mixers and dance floor lighting
  departments: [music, electronics]
  kinds:
    - dj controller
    - dj mixer
    - dj turntable / direct drive turntable
    - dj headphones
    - dj speaker / powered pa speaker
    - dj laptop stand
    - slipmat
    - dj light / moving head light
    - fog machine / smoke machine
    - dj facade / dj table
    - dj case / flight case
    - disco ball / mirror ball
    - {kind: rca cable, not: [car, video, composite]}
- title: Playing a Live Gig @ Soundcheck to Encore
  context: live sound and stage equipment
  departments: [music, electronics]
  kinds:
    - pa speaker / pa system
    - audio mixer / mixing console
    - vocal microphone
    - wireless microphone system
    - microphone stand / mic stand
    - stage monitor
    - in ear monitor
    - di box / direct box
    - xlr cable
    - speakon cable
    - tripod speaker stand
    - stage light / par light
    - snake cable / stage box
    - gaffer tape
    - guitar wireless system
- title: Joining the Orchestra @ From Rehearsal to Recital
  context: band and orchestra instruments for students
  departments: [music]
  kinds:
    - violin
    - cello
    - {kind: flute, not: [bamboo, pan, native, nose]}
    - clarinet
    - trumpet
    - saxophone
    - trombone
    - music stand
    - rosin
    - shoulder rest
    - clarinet reed / saxophone reed
    - valve oil
    - cork grease
    - violin bow
    - music folder
    - trumpet mouthpiece
- title: The Acoustic Jam @ Everyone Plays Along
  context: folk instruments and hand percussion
  departments: [music]
  kinds:
    - ukulele
    - harmonica
    - banjo
    - mandolin
    - cajon
    - djembe
    - bongo
    - tambourine
    - egg shaker / maraca
    - kalimba / thumb piano
    - tin whistle / penny whistle
    - accordion / concertina
    - acoustic guitar
    - kazoo
- title: Spinning Vinyl @ Drop the Needle
  context: turntables, records and hi-fi listening
  departments: [electronics, music, home]
  kinds:
    - {kind: record player / turntable, not: [cake, susan, microwave, display, organizer, cabinet, spice]}
    - vinyl record / vinyl lp
    - bookshelf speaker
    - phono preamp
    - record brush / record cleaning kit
    - record sleeve
    - record crate / record storage
    - phono cartridge
    - turntable stylus / turntable needle
    - turntable mat / slipmat
    - stereo receiver / integrated amplifier
    - record weight / record clamp
    - record player stand
    - record frame
- title: Lost in the Music @ Hear Every Detail
  context: headphones and portable hi-fi audio players
  departments: [electronics, music]
  not: [gaming, kids, car]
  kinds:
    - over ear headphones
    - wireless earbud
    - in ear monitor / wired earphones
    - mp3 player / digital audio player
    - headphone amplifier / headphone amp
    - usb dac
    - bluetooth speaker
    - cd player
    - headphone stand
    - headphone case
    - headphone cable / aux cable
    - ear tip
    - bluetooth audio receiver
    - network streamer / music streamer
