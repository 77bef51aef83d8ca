# Model-written starter scenes: things people do with computers, phones, cameras and video games.
- title: Building a PC @ From Parts to Power-Up
  context: desktop computer components for a custom build
  departments: [electronics, gaming]
  not: [laptop, sodimm]
  kinds:
    - {kind: motherboard / mainboard, doubt: 2, not: [tv, phone, printer, macbook, console, treadmill, ps4, notebook]}
    - {kind: desktop processor / cpu processor / intel processor / amd processor / ryzen processor, doubt: 1, not: [food, audio, signal, word, effects, holder, video, mobile, server]}
    - {kind: graphics card / video card, doubt: 1}
    - {kind: desktop memory / ddr4 ram / ddr5 ram / dimm / memory module / ddr3 memory / ddr4 memory, doubt: 2, not: [server, registered, printer, notebook, macbook]}
    - {kind: internal ssd / nvme ssd / sata ssd / solid state drive, doubt: 1, not: [external, portable]}
    - {kind: atx power supply / modular power supply / computer power supply / psu, doubt: 2, not: [server, ps4, xbox, printer]}
    - {kind: computer case / tower case / atx case / mid tower / pc case, doubt: 1, not: [sleeve, carrying, tablet, bag, briefcase, backpack, raspberry]}
    - {kind: cpu cooler / cpu fan / liquid cooler, doubt: 2, not: [macbook, notebook, pavilion, thinkpad, satellite, inspiron]}
    - {kind: case fan / 120mm fan / computer fan, doubt: 1}
    - thermal paste / thermal compound / thermal grease
    - {kind: sata cable, doubt: 1}
    - {kind: internal hard drive / sata hard drive / desktop hard drive, doubt: 2, not: [external, ps3, xbox, macbook]}
    - antistatic wrist strap / esd wrist strap
    - {kind: pcie wifi card / pcie network card, doubt: 2}
    - {kind: sound card, doubt: 3, not: [live, karaoke, podcast, greeting]}
    - {kind: cpu heatsink / ssd heatsink / nvme heatsink / gpu heatsink / memory heatsink, doubt: 2, not: [raspberry, printer, transistor]}
    - {kind: fan controller / fan hub, not: [ceiling, radiator, duct, inline, exhaust, attic]}
    - {kind: internal dvd drive / internal optical drive, doubt: 3}
    - {kind: pcie riser cable / pcie power cable, doubt: 1}
    - {kind: drive bay adapter / ssd mounting bracket, doubt: 2}
    - {kind: computer screw / motherboard standoff, doubt: 1}
- title: The Gaming Battlestation @ Built to Win
  context: pc gaming peripherals and gaming furniture
  departments: [gaming, electronics, home, office]
  kinds:
    - gaming keyboard / mechanical keyboard
    - gaming mouse
    - gaming headset / gaming headphones
    - gaming monitor
    - gaming chair
    - gaming desk
    - gaming mouse pad / gaming mouse mat / gaming mousepad
    - gaming pc / gaming desktop / gaming computer
    - gaming laptop
    - headset stand / headphone stand
    - {kind: gaming speaker / computer speaker, doubt: 1, not: [replacement, internal, conference]}
    - {kind: keycap, doubt: 2}
    - {kind: laptop cooling pad / laptop cooler, doubt: 2}
    - mouse bungee
    - {kind: pc controller / pc gamepad, doubt: 1, not: [fan, midi, raid, dmx]}
    - gaming keypad
    - gaming microphone
    - {kind: gaming glasses, doubt: 1}
    - {kind: gaming router, doubt: 1}
    - {kind: keyboard wrist rest, doubt: 2}
    - {kind: rgb light bar / monitor light bar, doubt: 1, not: [truck, car, offroad, stage, dj, utv]}
- title: Couch Co-op Night @ Player Two, Press Start
  context: video game consoles, controllers and multiplayer games
  departments: [gaming, electronics]
  kinds:
    - {kind: game console / gaming console / xbox console / playstation console / wii console / switch console, doubt: 2, not: [handheld]}
    - {kind: game controller / gamepad / wireless controller / xbox controller / playstation controller / dualshock controller / joy con, doubt: 2, not: [phone, mobile, led, dmx, lighting, solar, winch, fan, drone, crane, pool]}
    - {kind: multiplayer game / party video game, doubt: 3}
    - {kind: controller charger / controller charging station / controller charging dock, not: [solar, mppt, vr, oculus]}
    - controller battery pack
    - {kind: thumb grip / thumbstick cap, doubt: 1}
    - {kind: controller skin, doubt: 1}
    - {kind: racing wheel, doubt: 2, not: [rim, bike, car, kart, skate, lug]}
    - {kind: arcade stick / fight stick, doubt: 2}
    - {kind: console stand, doubt: 2, not: [table, tv, mixer, sofa]}
    - {kind: hdmi cable, doubt: 3, not: [micro, mini, dvi, vga, camera]}
    - {kind: game storage tower / video game organizer, doubt: 1}
    - {kind: controller holder / controller stand, not: [dj, drone, phone, vr, midi, brake]}
    - {kind: gaming headset / chat headset, doubt: 4}
    - {kind: gaming rocker / video game chair, doubt: 1}
    - {kind: racing video game / sports video game / fighting video game, doubt: 3}
    - controller charging cable
    - {kind: console skin, doubt: 3, not: [center, armrest]}
    - {kind: dance pad / dance mat, doubt: 3, not: [shoe, knee, pole, ballet, foot]}
- title: Gaming on the Go @ Play Anywhere
  context: handheld consoles and mobile gaming
  departments: [gaming, electronics]
  kinds:
    - {kind: handheld console / handheld game / portable game console / 3ds console / vita console, doubt: 1}
    - mobile game controller / phone game controller
    - console carrying case / switch carrying case / 3ds case / psp case / vita case
    - game card case / game cartridge holder
    - {kind: gaming earbud, doubt: 1}
    - {kind: power bank / portable charger, doubt: 2, not: [jump, ev, laptop, watch]}
    - {kind: microsd card / micro sd card / microsdhc card / microsdxc card, doubt: 4, not: [surveillance]}
    - switch screen protector / console screen protector / 3ds screen protector
    - {kind: phone cooler, doubt: 1}
    - gaming finger sleeve
    - mobile game trigger
    - {kind: console grip, doubt: 1, not: [center]}
    - ds stylus / 3ds stylus / nintendo stylus
    - nintendo switch charger / 3ds charger / psp charger / vita charger / steam deck charger
    - {kind: console playstand / nintendo switch stand / steam deck stand, doubt: 1}
    - {kind: thumb grip, doubt: 5}
    - {kind: portable gaming monitor, doubt: 1}
    - psp battery / 3ds battery
- title: Retro Arcade Revival @ Insert Coin to Play
  context: retro video games and arcade machines
  departments: [gaming, electronics, toys]
  kinds:
    - {kind: retro console / classic console / nes console / atari console / genesis console, not: [table, cabinet, record, center, tv stand]}
    - {kind: arcade machine / arcade cabinet / arcade game, doubt: 1, not: [basketball, claw]}
    - {kind: arcade stick / arcade joystick, doubt: 1}
    - {kind: retro controller / classic controller / nes controller / snes controller / n64 controller / genesis controller / gamecube controller, not: [midi, solar]}
    - {kind: game cartridge / nes game / snes game / atari game, doubt: 2, not: [switch, 3ds, vita, ink]}
    - arcade button
    - {kind: av hdmi converter / rca hdmi converter, doubt: 3}
    - {kind: composite av cable, doubt: 4, not: [camera, camcorder, ipod, iphone, car]}
    - {kind: controller extension cable, doubt: 2, not: [led, fan, solar, ebike, brake]}
    - {kind: pinball machine, doubt: 1}
    - retro handheld
    - {kind: cartridge protector, doubt: 1, not: [filter, printer, turntable]}
    - {kind: arcade stool, doubt: 1}
    - {kind: plug play game, doubt: 1}
    - retro console adapter / nes ac adapter / snes ac adapter
    - {kind: gamecube memory card / ps2 memory card, doubt: 1}
    - arcade trackball
    - {kind: coin acceptor / arcade token, doubt: 1}
    - {kind: arcade sign / arcade marquee, doubt: 1}
- title: Simulators and VR @ Step Inside the Game
  context: virtual reality, racing and flight simulator hardware
  departments: [gaming, electronics]
  kinds:
    - {kind: vr headset / virtual reality headset / vr glasses / vr goggles, not: [fpv, drone]}
    - {kind: racing wheel / gaming steering wheel / force feedback wheel, not: [rim, bike, kart, skate, lug]}
    - {kind: sim racing pedal / sim pedal / pc racing pedal / gaming pedal, not: [bike, bicycle, guitar, amp]}
    - racing simulator cockpit / racing wheel stand
    - {kind: flight stick / flight joystick / hotas / pc joystick, doubt: 2}
    - flight yoke
    - {kind: rudder pedal, not: [kayak, boat]}
    - throttle quadrant
    - sim racing shifter / usb shifter / pc shifter / driving force shifter
    - vr head strap
    - vr face cover / vr face pad
    - vr link cable
    - vr controller grip
    - vr charging dock
    - vr game
    - vr case / vr headset case
    - vr lens cover / vr lens insert
    - vr stand
    - sim handbrake / usb handbrake
    - {kind: flight simulator / racing simulator game, doubt: 1}
- title: Going Live @ Stream Like a Pro
  context: live streaming cameras, capture and lighting
  departments: [electronics, gaming, music]
  kinds:
    - {kind: webcam / web camera / web cam, doubt: 1}
    - {kind: capture card / game capture / video capture device, doubt: 1}
    - usb microphone / streaming microphone / usb mic / gaming microphone
    - {kind: ring light, doubt: 2, not: [macro, microscope, nail, magnifying, headlight, angel, speaker, cornhole]}
    - {kind: green screen / chroma key backdrop, not: [fence, privacy, protector, window]}
    - {kind: stream controller / stream deck, not: [irrigation]}
    - microphone boom arm / mic arm
    - streaming light
    - {kind: video switcher, doubt: 2}
    - streaming mixer / gaming audio mixer
    - webcam stand / webcam mount
    - {kind: gaming headset, doubt: 2}
    - pop filter
    - {kind: led video light / key light, doubt: 2, not: [keychain, chain, diving, underwater, fob]}
    - {kind: streaming camera / ptz camera, doubt: 2, not: [security, surveillance, outdoor, cctv]}
    - {kind: hdmi splitter, doubt: 5}
    - {kind: microphone stand / mic stand, doubt: 4, not: [drum, karaoke, kick]}
    - {kind: audio interface, doubt: 3, not: [car, stereo, guitar]}
- title: Filming a Vlog @ Tell Your Story
  context: vlogging cameras and smartphone video equipment
  departments: [electronics, music]
  kinds:
    - vlogging camera / vlog camera
    - {kind: phone gimbal / smartphone stabilizer / gimbal, doubt: 2, not: [drone, boat, bearing, recessed, fishing, mavic]}
    - lavalier microphone / lapel microphone / lavalier mic / lapel mic
    - {kind: ring light, doubt: 1, not: [macro, microscope, magnifying, nail, headlight]}
    - {kind: phone tripod / mini tripod / flexible tripod / tabletop tripod, not: [rifle, laser, telescope, speaker, easel]}
    - selfie stick
    - {kind: led video light / video light / selfie light, doubt: 1, not: [diving, underwater]}
    - {kind: video microphone / camera microphone, doubt: 1}
    - phone tripod mount / phone tripod adapter
    - bluetooth remote shutter / selfie remote
    - {kind: sd card / sdxc card / sdhc card, doubt: 3, not: [navigation, gps]}
    - phone lens kit
    - {kind: teleprompter, doubt: 1}
    - phone video rig
    - {kind: camcorder, doubt: 3, not: [battery, spy, hidden, dash, vhs]}
    - {kind: action camera, doubt: 2}
    - {kind: wireless microphone, doubt: 2, not: [karaoke, handheld, church, singing, amplifier, conference, uhf]}
    - {kind: microphone windscreen / furry windscreen, doubt: 2, not: [headset, aviation, karaoke]}
    - {kind: camera grip / shooting grip, doubt: 2, not: [pistol, rifle, gun, archery]}
    - {kind: cold shoe mount, doubt: 2}
- title: Shooting a Short Film @ Lights, Camera, Action
  context: professional video production and filmmaking equipment
  departments: [electronics, music]
  kinds:
    - {kind: cinema camera / camcorder / video camera, doubt: 2, not: [security, surveillance, dash, baby, backup, spy, hidden, doorbell, kids, inspection, conference, body]}
    - video tripod / fluid head
    - {kind: camera gimbal / camera stabilizer / video stabilizer, not: [drone, mavic, fpv]}
    - camera slider / camera dolly
    - {kind: field monitor, not: [emf, electromagnetic]}
    - shotgun microphone / shotgun mic
    - boom pole / boompole
    - {kind: camera cage, not: [security, cctv]}
    - follow focus
    - matte box
    - {kind: clapperboard / clapper board, not: [party, decoration, keychain]}
    - shoulder rig
    - {kind: video light / led light panel / fresnel light, doubt: 1}
    - field recorder
    - gaffer tape
    - cine lens / cinema lens
    - {kind: c stand / light stand, doubt: 1, not: [christmas, work, grow, night]}
    - {kind: lighting gel / gel filter, doubt: 1, not: [nail, aquarium]}
    - {kind: camcorder battery / v mount battery, doubt: 3}
    - {kind: camcorder bag / camcorder case, doubt: 2}
    - {kind: lavalier microphone, doubt: 1}
    - {kind: quick release plate, doubt: 2, not: [rifle, vest, tactical, license]}
    - camera jib / camera crane
    - {kind: green screen, doubt: 2, not: [fence, privacy, protector, window]}
- title: The Portrait Session @ Light Them Beautifully
  context: photo studio lighting and backdrops
  departments: [electronics]
  kinds:
    - {kind: softbox / soft box / octabox, not: [jewelry, storage, tabletop]}
    - {kind: photography backdrop / photo background / studio backdrop / muslin backdrop / muslin background / background paper, doubt: 2, not: [party, birthday, shower, banner, food, product]}
    - {kind: backdrop stand / background support, not: [balloon, arch, tabletop]}
    - {kind: light stand, doubt: 1, not: [christmas, work, grow, night, dj]}
    - {kind: speedlite / speedlight / camera flash / ttl flash / shoe mount flash, doubt: 1}
    - photography reflector / collapsible reflector / reflector disc
    - photography umbrella / reflective umbrella / studio umbrella / translucent umbrella
    - {kind: strobe flash / monolight / studio strobe / studio flash, doubt: 1, not: [emergency, warning, truck, dj, party]}
    - {kind: flash trigger / wireless trigger, not: [game, gaming, alarm]}
    - {kind: portrait lens / prime lens / 50mm lens / 85mm lens, doubt: 2}
    - flash diffuser
    - {kind: light meter, doubt: 1, not: [plant, soil, grow, par, fiber, uv]}
    - beauty dish
    - {kind: gray card / white balance card, doubt: 1, not: [holder, greeting, stock, memory, wallet, place]}
    - backdrop clamp
    - {kind: dslr camera / digital slr camera / mirrorless camera, doubt: 2}
    - {kind: camera tripod, doubt: 2}
    - {kind: studio lighting kit / continuous lighting, doubt: 1}
    - {kind: flash bracket, doubt: 1}
    - {kind: sync cord / flash cord, doubt: 1}
    - {kind: snoot / honeycomb grid, not: [underwater, diving]}
    - posing stool
    - {kind: photography sandbag, doubt: 1}
- title: Chasing Golden Hour @ Landscapes Worth the Walk
  context: cameras, lenses and tripods for outdoor photography
  departments: [electronics]
  not: [phone, security]
  kinds:
    - {kind: mirrorless camera / dslr camera / digital slr camera / digital camera, doubt: 2, not: [kids, toy, trail, microscope, endoscope, backup, spy, dash]}
    - {kind: camera tripod / travel tripod / tripod, doubt: 1, not: [speaker, projector, microphone, laser, easel, rifle, survey, telescope, ring light, cane, campfire, transit]}
    - {kind: wide angle lens, doubt: 1, not: [cctv, rear, projector, iphone, clip]}
    - {kind: telephoto lens / zoom lens, doubt: 2, not: [cctv, projector, microscope, iphone, clip]}
    - {kind: polarizing filter / polarizer / cpl filter, not: [microscope, lcd, sheet, drone, dash]}
    - {kind: nd filter / neutral density filter, not: [drone, mavic, gopro, telescope]}
    - {kind: camera backpack / camera bag / camera case, doubt: 1, not: [gopro, instax, trail, iphone]}
    - {kind: shutter release / intervalometer / remote shutter, doubt: 1}
    - lens hood
    - {kind: camera strap / camera neck strap, not: [trail, head, chest, instax]}
    - ball head / ballhead / tripod head
    - camera rain cover
    - {kind: lens cleaning kit / lens pen, not: [contact, eyeglass, headlight, cd, dvd]}
    - {kind: sd card / sdxc card / sdhc card / memory card, doubt: 2, not: [navigation, vita, playstation, gamecube]}
    - {kind: uv filter, doubt: 2, not: [aquarium, water, pond, pool, purifier]}
    - {kind: camera battery, doubt: 2, not: [action, doorbell, trail, arlo, gopro, solar]}
    - {kind: monopod, doubt: 2, not: [selfie, rifle, shooting, hunting]}
    - {kind: lens cap, doubt: 2, not: [scope, rifle, binocular, flashlight]}
    - {kind: quick release plate, doubt: 1, not: [rifle, vest, tactical, license]}
    - {kind: lens case / lens pouch, doubt: 2, not: [contact, eyeglass, iphone]}
    - {kind: camera battery charger, doubt: 2}
- title: Shooting on Film @ Every Frame Counts
  context: film photography and darkroom equipment
  departments: [electronics]
  kinds:
    - {kind: film camera / 35mm camera / rangefinder camera, not: [digital, lens]}
    - {kind: 35mm film / 120 film / color film / print film / negative film / slide film / roll film, not: [window, tint, vinyl, wrap, laminating, transfer, protector]}
    - {kind: instant camera / instax camera / polaroid camera, doubt: 1}
    - instant film / instax film / polaroid film
    - disposable camera / single use camera
    - developing tank
    - {kind: film scanner / negative scanner / slide scanner, doubt: 1}
    - negative sleeve / negative storage page
    - film changing bag / darkroom changing bag / darkroom bag
    - developing tray
    - darkroom safelight
    - {kind: light meter, doubt: 1, not: [plant, soil, grow, par, fiber, uv, lux]}
    - darkroom paper / enlarging paper
    - {kind: slide viewer, doubt: 2}
    - {kind: mechanical shutter release / mechanical cable release / threaded cable release, not: [hood, brake, trunk]}
    - {kind: film reel / developing reel, doubt: 2, not: [decor, movie, 8mm, party]}
    - photo enlarger / darkroom easel
    - {kind: film case / film canister, doubt: 2, not: [phone, iphone, protector, screen, ipad, galaxy]}
    - {kind: print tongs, doubt: 1}
    - {kind: photo album, doubt: 4, not: [wedding, guest, pregnancy, digital]}
    - {kind: camera strap, doubt: 3, not: [trail, gopro, head, chest]}
- title: Capturing the Action @ Mount Up, Hit Record
  context: action cameras and mounts for sports filming
  departments: [electronics, sports]
  kinds:
    - action camera / action cam / sports camera / helmet camera
    - {kind: chest mount / camera chest harness / gopro chest harness, not: [radio, holster]}
    - {kind: camera helmet mount / helmet mount, doubt: 1, not: [wall, flashlight, nvg, night vision, intercom, rack]}
    - head strap mount
    - {kind: camera handlebar mount / gopro handlebar mount, doubt: 1}
    - {kind: floating hand grip / floating handle, not: [knife, net]}
    - {kind: waterproof housing / underwater housing / dive housing / gopro housing, doubt: 1, not: [security, cctv, connector, junction, filter]}
    - {kind: camera suction mount / gopro suction mount, not: [gps, phone, dash, backup]}
    - action camera battery / gopro battery
    - {kind: microsd card / micro sd card / microsdhc card / microsdxc card, doubt: 2}
    - action camera case
    - {kind: camera extension pole / selfie stick, doubt: 3}
    - {kind: anti fog insert, not: [visor, helmet, pinlock]}
    - {kind: adhesive camera mount / gopro adhesive mount, doubt: 1, not: [dash, security, blink, wyze]}
    - camera wrist mount / gopro wrist strap
    - action camera charger / gopro charger
    - gopro tripod adapter / gopro tripod mount
    - {kind: dive filter / gopro filter, doubt: 1}
    - gopro thumb screw
- title: Flying a Drone @ See It From Above
  context: camera drones and aerial photography equipment
  departments: [electronics, toys]
  kinds:
    - {kind: drone / quadcopter, not: [bagpipe, bee, flute]}
    - {kind: drone battery / flight battery / quadcopter battery / fpv lipo battery, not: [airsoft, truck]}
    - {kind: drone propeller / quadcopter propeller / fpv propeller / dji propeller / quadcopter blade, not: [boat, airplane, hat]}
    - {kind: propeller guard / prop guard, not: [boat, outboard, trolling, marine]}
    - {kind: landing pad, not: [gymnastics, crash, stair, pool, slide]}
    - drone case / drone backpack
    - fpv goggles
    - drone nd filter
    - {kind: battery charging hub / lipo charger / drone charger, doubt: 2, not: [airsoft]}
    - drone remote controller
    - {kind: lipo safe bag, doubt: 1}
    - drone landing gear
    - drone strobe light
    - {kind: microsd card / micro sd card / microsdhc card / microsdxc card, doubt: 4}
    - {kind: drone motor / quadcopter motor, doubt: 1}
    - {kind: fpv camera, doubt: 1}
    - fpv monitor
    - fpv antenna
    - {kind: flight controller, doubt: 1, not: [simulator, sim, hotas, xbox, yoke]}
    - {kind: drone gimbal, doubt: 1}
- title: Building a Home Theater @ Big Screen, Bigger Sound
  context: home cinema televisions, projectors and surround sound
  departments: [electronics, home]
  not: [car, marine]
  kinds:
    - {kind: smart tv / 4k tv / oled tv / led tv / lcd tv / hdtv / television, not: [portable, rv]}
    - {kind: soundbar / sound bar, not: [utv, atv, golf, computer, jeep]}
    - {kind: home theater projector / movie projector / 4k projector / video projector / 1080p projector, doubt: 1}
    - projector screen / projection screen
    - av receiver / home theater receiver
    - {kind: subwoofer, doubt: 1, not: [truck, underseat, dj, pa, computer, dual voice coil]}
    - {kind: surround speaker / center channel speaker / floorstanding speaker / tower speaker / ceiling speaker, doubt: 1, not: [wakeboard, boat, commercial, 70v, computer]}
    - streaming stick / streaming media player / streaming player
    - {kind: blu ray player / dvd player, doubt: 1, not: [portable, headrest, external]}
    - {kind: tv wall mount / tv bracket / tv mount, doubt: 1, not: [rv, antenna]}
    - {kind: hdmi cable, doubt: 1, not: [micro, mini, dvi, vga, camera]}
    - {kind: universal remote, doubt: 1, not: [garage, fan, conditioner, gate, camera]}
    - {kind: speaker wire / speaker cable, doubt: 2, not: [speakon, guitar, harness, xlr]}
    - {kind: optical audio cable / toslink cable, doubt: 1}
    - tv backlight
    - home theater system
    - {kind: tv stand / media console, doubt: 1}
    - hdmi switch
    - {kind: speaker stand / speaker mount, doubt: 2, not: [dj, pa, tripod, echo, bike]}
    - {kind: projector mount, doubt: 1}
    - {kind: banana plug, doubt: 2, not: [multimeter, test, rc, lipo]}
    - {kind: 3d glasses, doubt: 2, not: [vr, virtual, anaglyph, eclipse]}
    - subwoofer cable
- title: Making Home Smarter @ Just Say the Word
  context: smart home automation devices
  departments: [electronics, tools, home]
  kinds:
    - smart speaker
    - smart plug / smart outlet / wifi plug / wifi outlet
    - smart bulb / wifi bulb
    - smart thermostat / wifi thermostat
    - {kind: smart light switch / smart dimmer / smart switch / z wave switch, not: [ethernet, gigabit, port]}
    - {kind: smart home hub / zigbee hub / smart hub, not: [usb, bike]}
    - {kind: smart display, doubt: 1, not: [watch, obd2, hud, bike]}
    - {kind: smart lock / smart deadbolt, not: [bike, luggage, gym]}
    - video doorbell
    - smart light strip
    - {kind: robot vacuum / robotic vacuum, doubt: 1}
    - {kind: smart blind / motorized blind, doubt: 1}
    - smart garage opener
    - wifi temperature sensor
    - {kind: wifi camera / smart camera, doubt: 2, not: [action, dash, trail, spy, endoscope, backup, digital, otoscope]}
    - smart smoke alarm / smart smoke detector
    - smart sprinkler controller
    - {kind: water leak sensor / water leak detector, doubt: 2, not: [dye, acoustic]}
    - smart motion sensor / smart door sensor
    - smart power strip
- title: Wiring the Home Network @ Signal in Every Room
  context: home networking routers, switches and cabling
  departments: [electronics, tools]
  kinds:
    - {kind: wifi router / wireless router / network router / gigabit router / dual band router / vpn router, not: [wood, trim, plunge, bit, table, cnc, base, palm, hp, travel]}
    - mesh wifi system
    - {kind: wifi extender / range extender / wifi repeater, not: [drone, dji, hdmi, remote]}
    - {kind: ethernet cable / patch cable / cat6 cable / cat5e cable / network cable, not: [guitar, audio, pedal, instrument, midi, xlr, rca, fiber]}
    - {kind: network switch / ethernet switch / gigabit switch / poe switch, doubt: 1}
    - {kind: cable modem / modem, doubt: 1, not: [null, fax, 56k]}
    - {kind: access point, doubt: 1}
    - powerline adapter
    - {kind: patch panel, doubt: 1, not: [repair, floor, rust, xlr, morale]}
    - keystone jack
    - rj45 connector / rj45 plug / modular plug
    - rj45 crimper / rj45 crimping tool
    - {kind: network cable tester / cable tester, not: [xlr, audio, hdmi, usb c]}
    - {kind: usb wifi adapter / wifi adapter / wireless usb adapter, doubt: 1}
    - punch down tool
    - ethernet wall plate / keystone wall plate
    - rj45 coupler / ethernet coupler
    - {kind: poe injector, doubt: 1}
    - {kind: ethernet adapter / network card, doubt: 2, not: [lightning, iphone, server]}
    - {kind: wifi antenna, doubt: 2, not: [laptop, internal, drone]}
    - {kind: network rack / network cabinet, doubt: 2}
- title: Backing It All Up @ Never Lose a File
  context: computer data storage and backup drives
  departments: [electronics, office]
  kinds:
    - external hard drive / portable hard drive
    - portable ssd / external ssd
    - {kind: flash drive / thumb drive / usb stick / usb drive / memory stick, doubt: 2, not: [bluetooth, zigbee, recorder, bootable]}
    - nas enclosure / network attached storage / nas server
    - {kind: hard drive enclosure / ssd enclosure / drive enclosure / hdd enclosure, doubt: 1}
    - {kind: hard drive dock / hdd docking station, doubt: 1}
    - {kind: memory card reader / sd card reader / card reader, doubt: 2, not: [credit, smart, rfid, magnetic, access, cac, trail, square]}
    - {kind: uninterruptible power supply / ups battery backup / battery backup, doubt: 3, not: [sump, garage, cpap, exit, emergency, clock, phone]}
    - {kind: blank dvd / recordable disc / dvd r / cd r / dvd rw / cd rw / bd r, doubt: 2}
    - {kind: external dvd drive / dvd burner / dvd writer, doubt: 2}
    - {kind: hard drive case, doubt: 1}
    - {kind: memory card case, doubt: 3, not: [game, sim]}
    - {kind: sata usb adapter, doubt: 2}
    - backup software
    - {kind: memory card / sd card / sdhc card, doubt: 2, not: [game, navigation, playstation, gamecube, vita, ps2]}
    - {kind: data cartridge / lto tape, doubt: 1}
    - {kind: tape drive, doubt: 1, not: [correction, adhesive]}
    - nas hard drive / internal hard drive
    - {kind: cd sleeve / cd wallet / jewel case, doubt: 3, not: [jewelry, visor]}
    - {kind: drive duplicator, doubt: 1}
- title: New Phone Day @ Set Up and Protected
  context: mobile phone protection and charging
  departments: [electronics]
  not: [tablet, ipad, laptop, watch]
  kinds:
    - {kind: smartphone / unlocked phone / cell phone, doubt: 2, not: [replacement, dummy, landline, cordless]}
    - {kind: phone case / iphone case / phone cover / galaxy case / iphone cover, doubt: 1}
    - {kind: screen protector / tempered glass, doubt: 2, not: [switch, console, monitor, kindle, camera, gps, navigation, fitbit, gopro, macbook, kitchen]}
    - {kind: usb wall charger / phone charger / wall charger / travel charger, doubt: 1, not: [battery, shaver, toothbrush, camera, ev]}
    - {kind: wireless charger / charging pad, doubt: 1, not: [toothbrush, controller, mouse]}
    - {kind: usb c cable / lightning cable / micro usb cable / charging cable, doubt: 2, not: [fitbit, garmin, controller, ev, shaver, printer, headset]}
    - {kind: wireless earbud / earbud / earphone, doubt: 1, not: [radio, walkie, replacement]}
    - {kind: power bank / portable charger, doubt: 1, not: [ev, jump]}
    - phone grip / phone ring holder
    - phone stand
    - {kind: camera lens protector, not: [gopro, drone, dslr, insta360]}
    - {kind: phone wallet / wallet case, doubt: 1}
    - {kind: car phone mount / phone mount / phone holder, doubt: 1}
    - phone lanyard / phone strap
    - {kind: car charger, doubt: 2, not: [battery, ev, electric vehicle, dvd, radio]}
    - {kind: phone holster, doubt: 2}
    - {kind: phone armband, doubt: 3}
    - {kind: bluetooth headset, doubt: 4, not: [motorcycle, helmet, aviation, ps3, office]}
    - {kind: phone stylus / iphone stylus / capacitive stylus, doubt: 4, not: [turntable, nintendo]}
    - {kind: sim card / sim adapter, doubt: 2}
- title: Working From Anywhere @ Your Office in a Bag
  context: laptops and portable computer peripherals for travel
  departments: [electronics, luggage, office]
  kinds:
    - {kind: laptop / chromebook / ultrabook, doubt: 1, not: [gaming, kids, replacement, battery, screen, keyboard]}
    - laptop sleeve / laptop case / notebook sleeve
    - laptop backpack / laptop bag / laptop briefcase / computer bag
    - {kind: portable monitor, not: [blood, heart, ekg, oxygen, air quality, camera, cctv, stage]}
    - {kind: usb c hub / usb hub, doubt: 2, not: [internal, industrial, ps4, ps5]}
    - {kind: bluetooth mouse / travel mouse / wireless mouse, not: [gaming]}
    - {kind: noise cancelling headphones, doubt: 1, not: [kids, shooting, gaming]}
    - laptop power bank
    - mobile hotspot
    - {kind: privacy screen filter / laptop privacy screen / privacy filter, doubt: 1, not: [iphone, phone, desktop]}
    - {kind: foldable laptop stand / portable laptop stand / laptop stand, doubt: 2, not: [dj, floor, projector, rolling]}
    - electronics organizer / tech pouch
    - {kind: foldable keyboard / bluetooth keyboard, doubt: 1, not: [piano, midi, tv]}
    - {kind: laptop lock / notebook lock, doubt: 1}
    - gan charger
    - {kind: laptop charger / laptop ac adapter, doubt: 2}
    - {kind: portable hard drive / portable ssd, doubt: 2}
    - {kind: flash drive, doubt: 3}
    - {kind: lap desk / lapdesk, doubt: 3, not: [kids]}
    - {kind: travel adapter, doubt: 2, not: [cpap, stroller, rv]}
    - {kind: portable scanner / portable printer, doubt: 2, not: [barcode, police, obd2, label, receipt, photo, tattoo]}
- title: Fixing Your Own Gadgets @ Repair, Don't Replace
  context: phone and computer repair tools
  departments: [electronics, tools, industrial]
  kinds:
    - {kind: precision screwdriver, not: [eyeglass, gunsmith]}
    - phone repair kit / electronics repair kit / computer tool kit
    - {kind: spudger / opening pry tool / pry tool, doubt: 1, not: [trim, auto, car, upholstery, nail, tire]}
    - {kind: esd tweezers / anti static tweezers / precision tweezers, doubt: 1, not: [eyebrow, eyelash, lash, hair, facial]}
    - {kind: repair mat / magnetic project mat / antistatic mat / esd mat, doubt: 1, not: [gun, fiberglass, lawn, trampoline, floor]}
    - antistatic wrist strap / esd wrist strap / anti static wrist strap
    - screen opening pliers / screen suction cup
    - {kind: air duster / compressed gas duster, doubt: 2, not: [blow gun, compressor]}
    - {kind: magnifying lamp / headband magnifier, doubt: 2, not: [facial, esthetician, lash, reading, floor]}
    - {kind: phone repair adhesive / screen adhesive, doubt: 1, not: [window, door, mesh, projector]}
    - rework station
    - {kind: multimeter, doubt: 2, not: [clamp, hvac, automotive]}
    - {kind: thermal paste, doubt: 1}
    - {kind: anti static brush, doubt: 1}
    - {kind: soldering iron / soldering station, doubt: 1, not: [stained glass, roofing, plastic welding, wood burning]}
    - replacement phone screen / lcd digitizer
    - {kind: replacement phone battery / iphone replacement battery, doubt: 1}
    - laptop replacement screen / laptop lcd screen
    - {kind: charging port flex cable, doubt: 1}
    - {kind: polyimide tape / kapton tape, doubt: 1}
    - {kind: torx screwdriver / pentalobe screwdriver, doubt: 2, not: [insulated, automotive, impact]}
- title: Tinkering With Circuits @ Solder, Code, Blink
  context: hobby electronics components and soldering
  departments: [electronics, industrial, tools]
  kinds:
    - {kind: soldering iron / soldering station, not: [stained glass, roofing, plastic welding]}
    - {kind: breadboard, not: [bamboo, wood]}
    - {kind: jumper wire, not: [car, battery, booster, trailer, thermostat]}
    - development board / microcontroller / arduino board
    - single board computer / raspberry pi
    - {kind: resistor kit / resistor assortment / resistor, not: [blower, ballast, load, fan, ignition, hvac, braking]}
    - capacitor kit / capacitor assortment / electrolytic capacitor / ceramic capacitor
    - led diode
    - {kind: sensor module, not: [abs, tpms, airbag, parking, oem, nox]}
    - {kind: solder wire / rosin core solder / solder, not: [plumbing, jewelry, stained glass, acid, brazing]}
    - {kind: multimeter, doubt: 1}
    - {kind: helping hands, not: [grabber, reacher]}
    - {kind: servo motor / stepper motor, doubt: 3, not: [sewing, hvac, idle, cluster]}
    - bench power supply / variable power supply
    - oscilloscope
    - desoldering pump / solder wick / desoldering braid / solder sucker
    - {kind: transistor / mosfet, not: [radio]}
    - {kind: potentiometer, doubt: 2, not: [guitar, throttle, golf]}
    - {kind: heat shrink tubing / heat shrink tube, doubt: 2}
    - {kind: hookup wire / hook up wire, not: [trailer]}
    - {kind: prototype board / perfboard / pcb board, doubt: 1, not: [replacement, refrigerator, washer, furnace]}
    - {kind: relay module, doubt: 2, not: [fuel, fan, starter, flasher, automotive]}
    - pin header
    - tactile switch
    - {kind: test lead / alligator clip, doubt: 2, not: [hair, bow, badge, photo, paternity, paint, water]}
    - {kind: lcd module / oled module, not: [iphone, laptop, replacement]}
- title: Printing in 3D @ Ideas, Layer by Layer
  context: 3d printers, filament and finishing tools
  departments: [industrial, electronics, tools, office]
  kinds:
    - 3d printer
    - pla filament / petg filament / printer filament / abs filament / tpu filament / 3d filament
    - 3d printer resin
    - {kind: printer nozzle / extruder nozzle, not: [inkjet, cake, clay]}
    - {kind: build plate / build surface / print bed, not: [brick, lego, license]}
    - filament dryer
    - {kind: hotend / hot end, not: [glue]}
    - 3d printer enclosure
    - {kind: digital caliper, doubt: 2, not: [fat, brake]}
    - {kind: deburring tool, doubt: 3, not: [pipe, reloading, bolt, chamfer]}
    - {kind: flush cutter, doubt: 3, not: [jewelry, wood, zip, saw, cigar]}
    - wash cure station / resin curing station
    - 3d scanner
    - filament storage bag
    - 3d printer extruder
    - {kind: heated bed / heatbed, not: [massage, blanket, mattress]}
    - {kind: stepper motor, doubt: 3, not: [gauge, cluster, idle, speedometer, nema 34]}
    - {kind: gt2 belt / gt2 pulley, doubt: 1}
    - bowden tube / 3d printer ptfe tube
    - {kind: 3d printer mainboard / stepper driver, doubt: 2}
- title: Creating Digital Art @ Paint With Pixels
  context: drawing tablets and tools for digital design
  departments: [electronics, office, crafts]
  kinds:
    - {kind: drawing tablet / graphics tablet / pen tablet / graphic tablet, not: [kids, lcd, doodle, toddler]}
    - pen display
    - {kind: stylus / stylus pen / digital pen / active pen, doubt: 3, not: [turntable, embossing, replacement, ds, nintendo, dotting, clay, ballpoint, phonograph, nail]}
    - {kind: drawing glove / artist glove, not: [tattoo, makeup, nitrile]}
    - {kind: stylus nib / stylus tip / pen nib, doubt: 2, not: [calligraphy, fountain, dip, turntable, needle, marker, embossing]}
    - {kind: tablet stand, doubt: 3, not: [kiosk, car, pos, floor, cookbook]}
    - paperfeel screen protector / paperlike screen protector
    - monitor calibrator / display colorimeter
    - {kind: 4k monitor / ips monitor, doubt: 4, not: [security, cctv, car, camera, headrest]}
    - {kind: shortcut keypad / macro pad, doubt: 1}
    - {kind: photo printer, doubt: 4, not: [instant, pocket, thermal, mini, zink]}
    - {kind: flatbed scanner / photo scanner, doubt: 3}
    - {kind: illustration software / photo editing software / design software, doubt: 4, not: [home, landscape, embroidery, cad]}
    - {kind: ipad / android tablet, doubt: 3, not: [case, cover, kids]}
    - {kind: monitor arm, doubt: 2}
    - {kind: drawing tablet case, doubt: 2}
    - {kind: inkjet photo paper / fine art paper, doubt: 4}
    - {kind: portable ssd / external hard drive, doubt: 4, not: [xbox, ps4, ps5]}
- title: On the Airwaves @ Calling All Stations
  context: amateur and two way radio equipment
  departments: [electronics]
  kinds:
    - {kind: ham radio / amateur radio transceiver / hf transceiver / radio transceiver / dual band transceiver, not: [sfp, fiber, optical, ethernet, bluetooth, gbic]}
    - {kind: walkie talkie / two way radio / 2 way radio, doubt: 1, not: [kids]}
    - cb radio
    - shortwave radio
    - {kind: radio scanner / police scanner, not: [barcode]}
    - {kind: ham antenna / dual band antenna / cb antenna / vhf antenna / scanner antenna, doubt: 1, not: [tv, hdtv, wifi, router, wlan]}
    - swr meter
    - radio programming cable
    - {kind: speaker mic / shoulder microphone / speaker microphone, doubt: 1, not: [karaoke, conference, computer, amplifier]}
    - {kind: radio earpiece, doubt: 1}
    - {kind: rg58 cable / rg8x cable, doubt: 1}
    - sdr receiver
    - morse key / telegraph key
    - {kind: antenna tuner, not: [tv, hdtv, atsc]}
    - {kind: two way radio battery / walkie talkie battery, doubt: 1}
    - {kind: two way radio charger, doubt: 1}
    - {kind: antenna mount, doubt: 2, not: [tv, satellite, starlink, wifi, gps, hdtv]}
    - {kind: pl 259 connector / uhf connector / sma adapter, doubt: 1, not: [wifi, fpv]}
    - cb microphone / cb mic
    - {kind: balun, doubt: 1, not: [video, cctv, hdmi, audio, vga, tv]}
    - {kind: radio holster, doubt: 1}
