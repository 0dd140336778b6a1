// A family's photo on the card backs. web/store/back_photo.py keeps it.
const photoStyle = document.head.appendChild(document.createElement("style"));

// It is one rule and not a custom property, which would be parsed again for every card. With no
// photo there is no rule, and the backs are red. The selectors follow web/site/card_backs.py.
function showPhoto() {
  const [photo] = stored("photo");
  const chosen = ':where([data-back="photo"]) .face';
  const backs = `${chosen}:where(:not([data-card],[data-picture]))::before,${chosen}:where(.turning)::after`;
  const isValid = /^data:image\/jpeg;base64,[\w+/=]+$/.test(photo);
  photoStyle.textContent = isValid ? `${backs},.face.back-photo::before{background-image:url(${photo})}` : "";
}

// There is no key when another tab has cleared the whole storage.
function showPhotoIfChanged({ key }) {
  if (!key || key.endsWith(":photo")) showPhoto();
}
