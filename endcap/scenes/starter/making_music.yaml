# Model-written starter scenes: making and listening to music.
- title: Learning Guitar @ Your First Three Chords
  context: acoustic guitars and practice aids for beginners
  departments: [music, books]
  not: [bass, sonata, concerto, quartet, quintet, symphony, cd, hits, album]
  kinds:
    - {kind: acoustic guitar / classical guitar / dreadnought guitar / acoustic electric guitar, doubt: 1}
    - {kind: guitar pick / plectrum / celluloid pick, not: [necklace, earring, keychain, punch]}
    - {kind: capo, not: [da capo, banjo, ukulele, mandolin]}
    - {kind: guitar tuner / clip on tuner / chromatic tuner, not: [peg, machine, locking, tuning key]}
    - {kind: acoustic guitar string / classical guitar string / guitar string, doubt: 1}
    - {kind: guitar strap, not: [hero, wii]}
    - guitar stand
    - {kind: guitar gig bag / guitar case / guitar bag, doubt: 1}
    - guitar chord chart / guitar chord book
    - {kind: guitar method / guitar songbook / guitar book, doubt: 1}
    - {kind: metronome, not: [running, swimming]}
    - guitar foot stool / guitar footrest
    - pick holder
    - {kind: guitar wall hanger / guitar hanger, doubt: 1}
    - {kind: guitar slide, doubt: 3, not: [switch]}
    - guitar string winder / string winder
    - guitar finger exerciser / guitar finger trainer
    - {kind: music stand, doubt: 1, not: [conductor, marching]}
    - {kind: guitar polish / guitar cloth, doubt: 1}
- title: Garage Band Practice @ Turn It Up
  context: electric guitars, amplifiers and effects for rehearsal
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album]
  kinds:
    - {kind: electric guitar, not: [miniature, ornament]}
    - {kind: bass guitar / electric bass, not: [upright, miniature]}
    - {kind: guitar amp / guitar amplifier / combo amp / combo amplifier / amp head, doubt: 1}
    - bass amp / bass amplifier
    - {kind: effects pedal / distortion pedal / overdrive pedal / guitar pedal / delay pedal / wah pedal / fuzz pedal / reverb pedal / chorus pedal / effects processor, not: [enclosure, diy]}
    - {kind: pedalboard / pedal board, not: [organ]}
    - instrument cable / guitar cable / guitar lead
    - {kind: patch cable, not: [ethernet, cat6, cat5e, network, fiber, eurorack, modular, rj45]}
    - pedal power supply
    - electric guitar string
    - {kind: drum set / drum kit, doubt: 1}
    - {kind: dynamic microphone / vocal microphone, not: [karaoke, podcast, usb, gaming]}
    - guitar strap
    - amp stand
    - guitar pick / plectrum
    - {kind: bass string, not: [upright, double]}
    - drumstick / drum stick
    - {kind: microphone stand / mic stand, not: [desk, desktop, tabletop, scissor]}
    - guitar speaker cabinet / guitar cabinet
    - {kind: footswitch, doubt: 1, not: [tattoo, industrial, sewing, transcription, 3pdt]}
    - {kind: tuner pedal / guitar tuner, not: [peg, machine, locking, tuning key]}
    - guitar stand
- title: The Guitar Workbench @ Restring, Set Up, Shine
  context: guitar maintenance tools and replacement parts
  departments: [music]
  kinds:
    - guitar string
    - {kind: string winder / peg winder / string cutter, not: [kite, violin, tennis]}
    - guitar polish / guitar cleaner
    - fretboard oil / fretboard conditioner / guitar lemon oil
    - action gauge / action ruler
    - {kind: fret file / nut file, not: [nail]}
    - truss rod wrench
    - guitar neck rest
    - bridge pin
    - {kind: guitar tuning peg / machine head / tuning machine / tuning key, doubt: 1, not: [drum, violin, cello, ukulele, banjo, mandolin, piano, harp]}
    - {kind: guitar pickup / humbucker / single coil pickup / bridge pickup / neck pickup, doubt: 1, not: [violin, ukulele, banjo]}
    - {kind: pickguard / pick guard / scratchplate, doubt: 1, not: [mandolin, ukulele]}
    - {kind: guitar humidifier, doubt: 1}
    - {kind: strap lock / strap button, doubt: 1, not: [child, luggage, cabinet]}
    - guitar knob / speed knob
    - guitar bridge / tremolo bridge
    - guitar nut / guitar saddle
    - guitar potentiometer / guitar pot
    - {kind: output jack / jack plate, doubt: 1, not: [speaker, cabinet, wall]}
    - {kind: pickup selector switch / guitar switch, not: [foot, footswitch, pedal]}
    - fret wire
    - tremolo arm / whammy bar
    - guitar neck
- title: Piano Lessons @ A Little Practice Daily
  context: digital pianos and keyboards for learning
  departments: [music, books]
  kinds:
    - {kind: digital piano / keyboard piano / portable keyboard / electronic keyboard / 61 key keyboard / 88 key keyboard / stage piano, doubt: 1, not: [thumb, sonata, concerto, bluetooth, computer]}
    - piano bench / piano stool / keyboard bench
    - {kind: keyboard stand / piano stand, not: [computer, laptop, desk, tier]}
    - sustain pedal / damper pedal
    - metronome
    - piano lesson book / piano method / piano book / piano course
    - {kind: piano sheet music, doubt: 1}
    - piano key sticker / piano note label
    - {kind: piano lamp / music stand light, not: [orchestra]}
    - {kind: piano cover, doubt: 1, not: [thumb, kalimba]}
    - {kind: manuscript paper / staff paper, doubt: 1}
    - {kind: music flash card, doubt: 1}
    - {kind: music page holder / music book clip, doubt: 1}
    - {kind: keyboard gig bag / keyboard case, doubt: 2, not: [computer, tablet, ipad, mechanical, logitech, laptop, midi]}
    - {kind: music stand, doubt: 3}
    - {kind: keyboard power supply / keyboard power adapter, doubt: 1}
    - {kind: music theory book, doubt: 2}
    - piano chord chart
- title: Behind the Drums @ Keep the Beat
  context: drum kits, cymbals and drum hardware
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album]
  kinds:
    - {kind: drum set / drum kit / drumset / shell pack / electronic drum, not: [bongo, conga, tongue, brake, miniature]}
    - {kind: drumstick / drum stick, not: [chicken, turkey]}
    - {kind: practice pad / drum pad, not: [midi, controller, marching]}
    - {kind: snare drum, not: [marching]}
    - {kind: cymbal / hi hat, not: [finger, marching, hand, orchestral]}
    - {kind: drum throne / drum stool, not: [garden, ceramic]}
    - {kind: bass drum pedal / kick pedal / drum pedal, not: [cajon, guitar]}
    - {kind: drum head / drumhead / batter head, not: [conga, bongo, djembe, banjo, marching, tambourine]}
    - drum key
    - cymbal stand / hi hat stand
    - drum dampener / drum mute
    - drumstick bag / drum stick bag
    - {kind: drum brush / drum wire brush, not: [sander, burnishing]}
    - drum rug
    - tom drum / floor tom / rack tom
    - {kind: bass drum, not: [marching]}
    - snare stand
    - {kind: cowbell, doubt: 1, not: [cheering, noisemaker, sporting]}
    - {kind: cymbal bag / drum bag / drum case, not: [djembe, conga, bongo, tongue, cajon, handpan, marching]}
    - cymbal felt / cymbal sleeve
    - {kind: drum beater, not: [shaman, bodhran, marching]}
    - {kind: snare wire, not: [trap, trapping]}
    - drum clamp / tom holder
- title: Recording at Home @ Capture the Perfect Take
  context: home recording studio microphones and monitoring
  departments: [music, electronics]
  kinds:
    - {kind: audio interface / recording interface, not: [car, intercom]}
    - {kind: condenser microphone / condenser mic / studio microphone / ribbon microphone / usb microphone, not: [camera, conference, lavalier, gooseneck, karaoke, gaming, headset]}
    - {kind: studio monitor, not: [video, hdmi]}
    - studio headphones / monitor headphones
    - pop filter
    - {kind: microphone stand / mic stand, doubt: 1}
    - xlr cable / microphone cable / mic cable
    - acoustic panel / acoustic foam / studio foam
    - isolation shield / reflection filter
    - {kind: microphone shock mount / shock mount / shockmount, not: [camera, shotgun, dslr]}
    - microphone preamp / mic preamp
    - monitor isolation pad
    - bass trap
    - {kind: multitrack recorder / digital recorder, doubt: 1, not: [voice, dictation, video, spy, dvr]}
    - {kind: headphone amplifier / headphone amp, doubt: 2, not: [portable, guitar, hearing, bluetooth]}
    - {kind: audio mixer / usb mixer, doubt: 1, not: [dj, karaoke, powered, gaming]}
    - recording software / daw software
    - {kind: midi keyboard / midi controller, doubt: 1}
    - {kind: dynamic microphone / instrument microphone, doubt: 1, not: [karaoke, wireless, paging]}
    - {kind: trs cable, doubt: 1, not: [car, iphone, camera]}
    - studio monitor stand
    - {kind: studio rack / studio desk, doubt: 1}
- title: Making Beats @ From Loop to Track
  context: synthesizers, samplers and music production controllers
  departments: [music, electronics]
  kinds:
    - {kind: midi keyboard / midi controller / keyboard controller, not: [foot, footswitch, lighting, wind]}
    - drum machine / groovebox / beat machine
    - {kind: synthesizer / synth, doubt: 1, not: [cd, album, greatest]}
    - {kind: sampler, doubt: 3, not: [pick, reed, string, cd, vinyl, album, label, various, tea, coffee, stitch, guitar]}
    - {kind: pad controller / drum pad, doubt: 1, not: [practice, mute, silencer, game, dampener]}
    - {kind: sequencer, not: [power, furnace, relay]}
    - music production software / daw software
    - midi cable
    - midi interface
    - studio headphones / monitor headphones
    - audio interface
    - {kind: eurorack module, doubt: 2}
    - {kind: trs cable, doubt: 2}
    - studio monitor
    - {kind: keyboard stand, doubt: 2, not: [computer, desk]}
    - sample library / virtual instrument
    - {kind: sustain pedal / expression pedal, doubt: 3, not: [guitar, wah]}
    - {kind: control surface, doubt: 2, not: [lighting, dmx]}
    - {kind: keyboard workstation / music workstation, doubt: 1}
- title: Starting a Podcast @ Find Your Voice
  context: podcast microphones and voice recording equipment
  departments: [music, electronics]
  kinds:
    - podcast microphone / broadcast microphone
    - {kind: usb microphone / usb mic, not: [karaoke, conference, measurement, singing, rock band]}
    - microphone boom arm / mic arm / scissor arm stand
    - {kind: podcast mixer / podcast console / usb mixer, doubt: 2}
    - pop filter
    - {kind: closed back headphones / monitor headphones / studio headphones, doubt: 1}
    - {kind: voice recorder / portable audio recorder / digital recorder, doubt: 2, not: [spy, hidden, video, dvr, cassette, call]}
    - {kind: desktop microphone stand / desk mic stand, not: [drum, kick]}
    - {kind: microphone windscreen / foam mic cover / mic windscreen / foam windscreen, doubt: 2, not: [headset, camera, shotgun, furry, gopro, aviation]}
    - {kind: headphone splitter, doubt: 1, not: [gaming, ps4, lightning]}
    - {kind: xlr cable / microphone cable / mic cable, doubt: 1}
    - {kind: on air sign, doubt: 2}
    - {kind: lavalier microphone, doubt: 2, not: [bodypack, amplifier, teacher]}
    - {kind: audio interface, doubt: 1, not: [car, guitar]}
    - {kind: shock mount / shockmount, not: [camera, shotgun, dslr, drum]}
    - {kind: dynamic microphone, doubt: 2, not: [karaoke, drum, snare, instrument, harmonica, paging]}
- title: In the DJ Booth @ Keep the Floor Moving
  context: dj decks, mixers and dance floor lighting
  departments: [music, electronics]
  kinds:
    - dj controller
    - dj mixer
    - {kind: dj turntable / direct drive turntable, doubt: 1}
    - dj headphones
    - {kind: dj speaker / powered pa speaker / pa speaker / powered speaker, doubt: 1, not: [bookshelf, computer, ceiling, horn, megaphone, studio]}
    - dj laptop stand
    - {kind: slipmat / slip mat, doubt: 1}
    - {kind: dj light / moving head light / stage light / disco light / effect light, not: [bulb, bathtub, pool, car, night light]}
    - {kind: fog machine / smoke machine / fogger / haze machine, doubt: 1, not: [insect, mosquito, disinfectant, sanitizer, leak, evap, reptile, pond, cocktail]}
    - dj facade / dj table
    - {kind: dj case / flight case / dj bag, doubt: 1, not: [guitar, drum, pedal, tv, microphone]}
    - {kind: disco ball / mirror ball, doubt: 2, not: [ornament, earring, cake, cup, keychain, planter, balloon, car]}
    - {kind: rca cable, doubt: 4, not: [car, video, composite, component, av]}
    - {kind: strobe light, doubt: 2, not: [emergency, warning, camera, truck, vehicle, beacon, alarm, drone, studio, bike]}
    - {kind: laser light / laser show, doubt: 1, not: [christmas, garden, outdoor, galaxy, pointer, bike, star]}
    - {kind: dmx controller, doubt: 1}
    - dmx cable
    - {kind: par light / par can / wash light, doubt: 1, not: [bulb, flood, wall washer, landscape]}
    - {kind: lighting stand / lighting truss, doubt: 1, not: [photography, photo, ring, studio, softbox]}
    - dj cartridge / dj stylus
    - dj media player / dj cd player
    - {kind: powered subwoofer, doubt: 3, not: [home, car, underseat, seat, truck, theater, marine, studio]}
- title: Playing a Live Gig @ Soundcheck to Encore
  context: live sound and stage equipment
  departments: [music, electronics]
  kinds:
    - {kind: pa speaker / pa system / powered speaker / loudspeaker, doubt: 2, not: [bookshelf, home, ceiling, horn, siren, cb, megaphone, computer, studio, wall, teacher, karaoke]}
    - {kind: audio mixer / mixing console / channel mixer / powered mixer, doubt: 1, not: [podcast, gaming, streaming, karaoke, dj]}
    - {kind: vocal microphone / dynamic microphone / handheld microphone, not: [karaoke, podcast, usb, gaming, recording]}
    - {kind: wireless microphone system / wireless microphone / wireless mic, doubt: 2, not: [iphone, camera, dslr, vlog, youtube, conference, teacher, kids]}
    - {kind: microphone stand / mic stand, not: [desk, desktop, tabletop, scissor]}
    - stage monitor / floor monitor
    - {kind: in ear monitor, doubt: 2, not: [gaming]}
    - di box / direct box
    - xlr cable / microphone cable / mic cable
    - speakon cable
    - {kind: tripod speaker stand / speaker stand, doubt: 1, not: [bookshelf, surround, desktop, sonos, satellite, studio, theater]}
    - {kind: stage light / par light / par can, doubt: 1}
    - {kind: snake cable / stage box / audio snake / xlr snake, not: [drain, endoscope]}
    - gaffer tape / gaffers tape
    - guitar wireless system
    - {kind: power amplifier / power amp, doubt: 2, not: [car, home, headphone, board, module, marine, rf, ham]}
    - instrument cable / guitar cable
    - {kind: microphone clip / mic clip, not: [lavalier, lapel, tie]}
    - {kind: rack case / road case, doubt: 2}
    - {kind: power conditioner, doubt: 2, not: [theater, home]}
    - pa subwoofer
    - {kind: graphic equalizer, doubt: 2, not: [car, home]}
    - {kind: guitar stand, doubt: 1}
- title: Joining the Orchestra @ From Rehearsal to Recital
  context: band and orchestra instruments for students
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album, orchestral, trio, suite, opus, works, vol, score]
  kinds:
    - {kind: violin, doubt: 1, not: [electric, miniature, ornament]}
    - {kind: cello, doubt: 1, not: [electric, miniature, ornament]}
    - {kind: flute, doubt: 1, not: [bamboo, pan, native, nose, champagne, irish, dizi, bansuri, ocarina, wooden, slide]}
    - clarinet
    - {kind: trumpet, doubt: 1, not: [ear, call, voluntary, miniature, ornament, cavalry, air horn]}
    - {kind: saxophone / alto sax / tenor sax, doubt: 1, not: [pocket, mini, miniature, digital]}
    - trombone
    - {kind: music stand, doubt: 1}
    - {kind: rosin, not: [baseball, bowling, solder, flux, dance]}
    - {kind: shoulder rest, not: [phone, telephone]}
    - clarinet reed / saxophone reed / sax reed / oboe reed
    - valve oil / slide oil / key oil
    - cork grease
    - violin bow / cello bow / viola bow
    - music folder
    - {kind: trumpet mouthpiece / mouthpiece, doubt: 1, not: [shofar, didgeridoo, melodica, hookah, bugle]}
    - {kind: viola, not: [da gamba]}
    - french horn
    - oboe
    - violin string / viola string / cello string
    - violin case / viola case / cello case
    - {kind: ligature, not: [dental, orthodontic]}
    - trumpet mute / trombone mute
    - saxophone strap / sax strap
    - clarinet swab / saxophone swab / flute cleaning rod
    - {kind: metronome, doubt: 1}
- title: The Acoustic Jam @ Everyone Plays Along
  context: folk instruments and hand percussion
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album, songs, favorites, tunes, vol]
  kinds:
    - {kind: ukulele / uke, not: [miniature, ornament]}
    - {kind: harmonica, not: [necklace, keychain]}
    - banjo
    - {kind: mandolin, not: [slicer, vegetable, miniature]}
    - cajon
    - djembe
    - bongo
    - {kind: tambourine, not: [hi hat, mountable]}
    - egg shaker / maraca / percussion shaker
    - {kind: kalimba / thumb piano, doubt: 1}
    - tin whistle / penny whistle
    - {kind: accordion / concertina, doubt: 1, not: [folder, file, door]}
    - {kind: acoustic guitar, not: [miniature, ornament]}
    - kazoo
    - {kind: conga, doubt: 1}
    - {kind: hand drum / frame drum / bodhran, not: [shaman, sander]}
    - claves
    - melodica
    - {kind: ocarina, doubt: 2}
    - dulcimer
    - {kind: tongue drum / handpan, doubt: 2}
    - ukulele string / banjo string / mandolin string
    - {kind: capo, doubt: 1, not: [da capo]}
    - finger pick / thumb pick
- title: Spinning Vinyl @ Drop the Needle
  context: turntables, records and hi-fi listening
  departments: [electronics, music, home]
  kinds:
    - {kind: record player / turntable, not: [cake, susan, microwave, display, organizer, cabinet, spice, pottery, painting, photography, miniature]}
    - {kind: vinyl record / vinyl lp, not: [clock, coaster, blank, decor, decoration, serato, control]}
    - {kind: bookshelf speaker, doubt: 2, not: [surround, computer]}
    - phono preamp / phono preamplifier / phono stage
    - record brush / record cleaning kit / record cleaner
    - record sleeve / lp sleeve
    - {kind: record crate / record storage / record case, not: [medical, health, file]}
    - phono cartridge / turntable cartridge
    - {kind: turntable stylus / turntable needle / replacement stylus, not: [tablet, touch, pen]}
    - turntable mat / slipmat / platter mat
    - {kind: stereo receiver / integrated amplifier, doubt: 2, not: [car, marine, din, motorcycle, board]}
    - {kind: record weight / record clamp, not: [log, journal]}
    - record player stand
    - {kind: record frame, doubt: 1, not: [certificate]}
    - {kind: turntable belt, not: [microwave, cassette]}
    - headshell
    - stylus cleaner / stylus brush
    - tracking force gauge / stylus gauge
    - {kind: rca cable, doubt: 3, not: [car, video, composite, component, av]}
    - 45 rpm adapter
- title: Lost in the Music @ Hear Every Detail
  context: headphones and portable hi-fi audio players
  departments: [electronics, music]
  not: [gaming, kids, car]
  kinds:
    - {kind: over ear headphones / headphones, doubt: 1, not: [tv, call center, aviation, detector, bulk, classroom, shooting]}
    - {kind: wireless earbud / earbud, doubt: 1, not: [translator, hearing, tv, trucker]}
    - {kind: in ear monitor / wired earphones / earphone, doubt: 1, not: [transmitter, bodypack, surveillance, walkie, bulk, classroom]}
    - {kind: mp3 player / digital audio player / music player / ipod, not: [module, board, voice recorder, bible]}
    - {kind: headphone amplifier / headphone amp, doubt: 1, not: [guitar, bass, hearing, channel, rack]}
    - {kind: usb dac / dac, doubt: 1, not: [sfp, twinax, board, module]}
    - {kind: bluetooth speaker / portable speaker / wireless speaker, doubt: 1, not: [helmet, conference, visor, pa, marine, ceiling, voice amplifier]}
    - {kind: cd player, doubt: 2, not: [dj, marine, din, dvd]}
    - {kind: headphone stand, doubt: 1}
    - {kind: headphone case, doubt: 1}
    - {kind: headphone cable / aux cable / headphone extension cable, doubt: 1, not: [aviation, helmet, xbox]}
    - {kind: ear tip / eartip, doubt: 1, not: [stethoscope, hearing, otoscope, radio, surveillance]}
    - {kind: bluetooth audio receiver / bluetooth receiver, doubt: 1, not: [marine, din, theater, board, module]}
    - {kind: network streamer / music streamer, doubt: 1}
    - {kind: ear pad / earpad / ear cushion, not: [helmet, aviation, shooting, earmuff, glasses, mask, plantronics]}
    - {kind: headphone adapter / headphone splitter, doubt: 2, not: [airplane, aviation, xbox, ps4]}
    - {kind: boombox, doubt: 1}
    - {kind: mp3 player case / ipod case, doubt: 2}
    - {kind: speaker dock, doubt: 1}
    - {kind: stereo system / shelf system, doubt: 1, not: [marine, motorcycle, utv, golf, boat]}
