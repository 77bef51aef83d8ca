# Model-written starter scenes: things people do with computers, phones, cameras and video games.
- title: Building a PC @ From Parts to Power-Up
  context: desktop computer components for a custom build
  departments: [electronics, gaming]
  not: [laptop, sodimm]
  kinds:
    - motherboard
    - desktop processor / cpu processor
    - graphics card / video card
    - desktop memory / ddr4 ram / ddr5 ram
    - internal ssd / nvme ssd / sata ssd
    - atx power supply / modular power supply
    - {kind: computer case / tower case / atx case, not: [sleeve, carrying, tablet]}
    - cpu cooler
    - case fan
    - thermal paste / thermal compound
    - sata cable
    - internal hard drive
    - antistatic wrist strap / esd wrist strap
    - pcie wifi card
- title: The Gaming Battlestation @ Built to Win
  context: pc gaming peripherals and gaming furniture
  departments: [gaming, electronics, home, office]
  kinds:
    - gaming keyboard / mechanical keyboard
    - gaming mouse
    - gaming headset
    - gaming monitor
    - gaming chair
    - gaming desk
    - gaming mouse pad / gaming mouse mat
    - gaming pc / gaming desktop
    - gaming laptop
    - headset stand / headphone stand
    - gaming speaker / computer speaker
    - keycap
    - laptop cooling pad
    - mouse bungee
- title: Couch Co-op Night @ Player Two, Press Start
  context: video game consoles, controllers and multiplayer games
  departments: [gaming, electronics]
  kinds:
    - {kind: game console / gaming console, not: [handheld]}
    - {kind: game controller / gamepad, not: [phone, mobile]}
    - multiplayer game / party video game
    - controller charger / controller charging station
    - controller battery pack
    - thumb grip / thumbstick cap
    - controller skin
    - racing wheel
    - arcade stick / fight stick
    - console stand
    - hdmi cable
    - game storage tower / video game organizer
    - controller holder / controller stand
- title: Gaming on the Go @ Play Anywhere
  context: handheld consoles and mobile gaming
  departments: [gaming, electronics]
  kinds:
    - handheld console / handheld game
    - mobile game controller / phone game controller
    - console carrying case / switch carrying case
    - game card case / game cartridge holder
    - gaming earbud
    - power bank / portable charger
    - microsd card / micro sd card
    - switch screen protector / console screen protector
    - phone cooler
    - gaming finger sleeve
    - mobile game trigger
    - console grip / switch grip
- title: Retro Arcade Revival @ Insert Coin to Play
  context: retro video games and arcade machines
  departments: [gaming, electronics, toys]
  kinds:
    - retro console / classic console
    - arcade machine / arcade cabinet
    - arcade stick / arcade joystick
    - retro controller / classic controller
    - game cartridge
    - arcade button
    - av hdmi converter / rca hdmi converter
    - composite av cable
    - controller extension cable
    - pinball machine
    - retro handheld
    - cartridge protector
    - arcade stool
- title: Simulators and VR @ Step Inside the Game
  context: virtual reality, racing and flight simulator hardware
  departments: [gaming, electronics]
  kinds:
    - vr headset / virtual reality headset
    - racing wheel
    - racing pedal / sim pedal
    - racing simulator cockpit / racing wheel stand
    - flight stick / flight joystick
    - flight yoke
    - rudder pedal
    - throttle quadrant
    - racing shifter
    - vr head strap
    - vr face cover / vr face pad
    - vr link cable
    - vr controller grip
    - vr charging dock
- title: Going Live @ Stream Like a Pro
  context: live streaming cameras, capture and lighting
  departments: [electronics, gaming, music]
  kinds:
    - webcam
    - capture card
    - usb microphone / streaming microphone
    - ring light
    - green screen / chroma key backdrop
    - stream controller / stream deck
    - microphone boom arm / mic arm
    - streaming light
    - video switcher
    - streaming mixer / gaming audio mixer
    - webcam stand / webcam mount
    - gaming headset
- title: Filming a Vlog @ Tell Your Story
  context: vlogging cameras and smartphone video equipment
  departments: [electronics, music]
  kinds:
    - vlogging camera / vlog camera
    - phone gimbal / smartphone stabilizer
    - lavalier microphone / lapel microphone
    - ring light
    - phone tripod / mini tripod / flexible tripod
    - selfie stick
    - led video light
    - video microphone / camera microphone
    - phone tripod mount / phone tripod adapter
    - bluetooth remote shutter
    - sd card / sdxc card
    - phone lens kit
    - teleprompter
    - phone video rig
- title: Shooting a Short Film @ Lights, Camera, Action
  context: professional video production and filmmaking equipment
  departments: [electronics, music]
  kinds:
    - cinema camera / camcorder
    - video tripod / fluid head
    - camera gimbal / camera stabilizer
    - camera slider / camera dolly
    - field monitor
    - shotgun microphone
    - boom pole
    - camera cage
    - follow focus
    - matte box
    - clapperboard / clapper board
    - shoulder rig
    - video light
    - field recorder
    - gaffer tape
- title: The Portrait Session @ Light Them Beautifully
  context: photo studio lighting and backdrops
  departments: [electronics]
  kinds:
    - softbox
    - photography backdrop / photo background
    - backdrop stand / background support
    - light stand
    - speedlite / speedlight / camera flash
    - photography reflector / collapsible reflector
    - photography umbrella
    - strobe flash / monolight
    - flash trigger
    - portrait lens / prime lens
    - flash diffuser
    - light meter
    - beauty dish
    - gray card / white balance card
    - backdrop clamp
- title: Chasing Golden Hour @ Landscapes Worth the Walk
  context: cameras, lenses and tripods for outdoor photography
  departments: [electronics]
  not: [phone, security]
  kinds:
    - mirrorless camera / dslr camera / digital slr camera
    - camera tripod / travel tripod
    - wide angle lens
    - telephoto lens / zoom lens
    - polarizing filter / polarizer / cpl filter
    - nd filter / neutral density filter
    - camera backpack / camera bag
    - shutter release / intervalometer
    - lens hood
    - camera strap
    - ball head
    - camera rain cover
    - lens cleaning kit / lens pen
    - sd card / sdxc card
- title: Shooting on Film @ Every Frame Counts
  context: film photography and darkroom equipment
  departments: [electronics]
  kinds:
    - {kind: film camera / 35mm camera, not: [digital, lens]}
    - 35mm film / 120 film
    - instant camera
    - instant film
    - disposable camera / single use camera
    - developing tank
    - film scanner / negative scanner
    - negative sleeve / negative storage page
    - changing bag
    - developing tray
    - darkroom safelight
    - light meter
    - darkroom paper / enlarging paper
    - slide viewer
- title: Capturing the Action @ Mount Up, Hit Record
  context: action cameras and mounts for sports filming
  departments: [electronics, sports]
  kinds:
    - action camera
    - chest mount / camera chest harness
    - camera helmet mount
    - head strap mount
    - camera handlebar mount
    - floating hand grip / floating handle
    - waterproof housing / underwater housing
    - camera suction mount
    - action camera battery
    - microsd card / micro sd card
    - action camera case
    - camera extension pole
    - anti fog insert
- title: Flying a Drone @ See It From Above
  context: camera drones and aerial photography equipment
  departments: [electronics, toys]
  kinds:
    - drone / quadcopter
    - drone battery / flight battery
    - drone propeller
    - propeller guard
    - landing pad
    - drone case / drone backpack
    - fpv goggles
    - drone nd filter
    - battery charging hub
    - drone remote controller
    - lipo safe bag
    - drone landing gear
    - drone strobe light
    - microsd card / micro sd card
- title: Building a Home Theater @ Big Screen, Bigger Sound
  context: home cinema televisions, projectors and surround sound
  departments: [electronics, home]
  not: [car, marine]
  kinds:
    - smart tv / 4k tv / oled tv
    - soundbar / sound bar
    - home theater projector / movie projector / 4k projector
    - projector screen
    - av receiver / home theater receiver
    - subwoofer
    - surround speaker / center channel speaker
    - streaming stick / streaming media player
    - blu ray player
    - tv wall mount / tv bracket
    - hdmi cable
    - universal remote
    - speaker wire
    - optical audio cable
    - tv backlight
- title: Making Home Smarter @ Just Say the Word
  context: smart home automation devices
  departments: [electronics, tools, home]
  kinds:
    - smart speaker
    - smart plug / smart outlet
    - smart bulb
    - smart thermostat
    - smart light switch / smart dimmer
    - smart home hub / zigbee hub
    - smart display
    - smart lock
    - video doorbell
    - smart light strip
    - robot vacuum
    - smart blind / motorized blind
    - smart garage opener
    - wifi temperature sensor
- title: Wiring the Home Network @ Signal in Every Room
  context: home networking routers, switches and cabling
  departments: [electronics, tools]
  kinds:
    - wifi router / wireless router
    - mesh wifi system
    - wifi extender / range extender
    - ethernet cable / patch cable
    - network switch / ethernet switch
    - cable modem
    - access point
    - powerline adapter
    - patch panel
    - keystone jack
    - rj45 connector
    - rj45 crimper / rj45 crimping tool
    - network cable tester
    - usb wifi adapter
- title: Backing It All Up @ Never Lose a File
  context: computer data storage and backup drives
  departments: [electronics, office]
  kinds:
    - external hard drive / portable hard drive
    - portable ssd / external ssd
    - flash drive / thumb drive / usb stick
    - nas enclosure / network attached storage
    - hard drive enclosure / ssd enclosure
    - hard drive dock / hdd docking station
    - memory card reader / sd card reader
    - uninterruptible power supply / ups battery backup
    - blank dvd / recordable disc
    - external dvd drive / dvd burner
    - hard drive case
    - memory card case
    - sata usb adapter
    - backup software
- title: New Phone Day @ Set Up and Protected
  context: mobile phone protection and charging
  departments: [electronics]
  not: [tablet, ipad, laptop, watch]
  kinds:
    - {kind: smartphone / unlocked phone, not: [replacement]}
    - phone case / iphone case
    - {kind: screen protector, not: [switch, console, monitor, kindle]}
    - usb wall charger / phone charger
    - wireless charger
    - usb c cable / lightning cable
    - wireless earbud
    - power bank / portable charger
    - phone grip / phone ring holder
    - phone stand
    - camera lens protector
    - phone wallet
    - car phone mount
    - phone lanyard / phone strap
- title: Working From Anywhere @ Your Office in a Bag
  context: laptops and portable computer peripherals for travel
  departments: [electronics, luggage, office]
  kinds:
    - {kind: laptop, not: [gaming, kids, replacement]}
    - laptop sleeve
    - laptop backpack / laptop bag
    - portable monitor
    - usb c hub
    - bluetooth mouse / travel mouse
    - noise cancelling headphones
    - laptop power bank
    - mobile hotspot
    - privacy screen filter / laptop privacy screen
    - foldable laptop stand / portable laptop stand
    - electronics organizer / tech pouch
    - foldable keyboard
    - laptop lock
    - gan charger
- title: Fixing Your Own Gadgets @ Repair, Don't Replace
  context: phone and computer repair tools
  departments: [electronics, tools, industrial]
  kinds:
    - precision screwdriver
    - phone repair kit / electronics repair kit
    - spudger / opening pry tool
    - esd tweezers / anti static tweezers
    - repair mat / magnetic project mat
    - antistatic wrist strap / esd wrist strap
    - screen opening pliers / screen suction cup
    - air duster
    - magnifying lamp / headband magnifier
    - phone repair adhesive / screen adhesive
    - rework station
    - multimeter
    - thermal paste
    - anti static brush
- title: Tinkering With Circuits @ Solder, Code, Blink
  context: hobby electronics components and soldering
  departments: [electronics, industrial, tools]
  kinds:
    - soldering iron / soldering station
    - breadboard
    - {kind: jumper wire, not: [car, battery, booster]}
    - development board / microcontroller
    - single board computer
    - resistor kit / resistor assortment
    - capacitor kit / capacitor assortment
    - led diode
    - sensor module
    - {kind: solder wire / rosin core solder, not: [plumbing]}
    - multimeter
    - helping hands
    - servo motor
    - bench power supply
    - oscilloscope
    - desoldering pump / solder wick
- title: Printing in 3D @ Ideas, Layer by Layer
  context: 3d printers, filament and finishing tools
  departments: [industrial, electronics, tools, office]
  kinds:
    - 3d printer
    - pla filament / petg filament / printer filament
    - 3d printer resin
    - printer nozzle
    - build plate / build surface
    - filament dryer
    - hotend
    - 3d printer enclosure
    - digital caliper
    - deburring tool
    - flush cutter
    - wash cure station / resin curing station
    - 3d scanner
    - filament storage bag
- title: Creating Digital Art @ Paint With Pixels
  context: drawing tablets and tools for digital design
  departments: [electronics, office, crafts]
  kinds:
    - {kind: drawing tablet / graphics tablet, not: [kids, lcd, doodle, toddler]}
    - pen display
    - stylus / stylus pen
    - drawing glove / artist glove
    - stylus nib / stylus tip
    - tablet stand
    - paperfeel screen protector / paperlike screen protector
    - monitor calibrator / display colorimeter
    - 4k monitor
    - shortcut keypad / macro pad
    - photo printer
    - flatbed scanner / photo scanner
    - illustration software / photo editing software
- title: On the Airwaves @ Calling All Stations
  context: amateur and two way radio equipment
  departments: [electronics]
  kinds:
    - ham radio / amateur radio transceiver
    - walkie talkie / two way radio
    - cb radio
    - shortwave radio
    - radio scanner
    - ham antenna / dual band antenna / cb antenna
    - swr meter
    - radio programming cable
    - speaker mic / shoulder microphone
    - radio earpiece
    - rg58 cable / rg8x cable
    - sdr receiver
    - morse key / telegraph key
    - antenna tuner
