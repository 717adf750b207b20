/* Built from web/ by `make web`. Licences: licences.txt */
var Mr=Uint8Array.prototype.setFromBase64;function Un(t){let e=t.length,n=e-(e+3>>2);(e&3)==0&&t[e-1]=="="&&(n-=t[e-2]=="="?2:1);let u=new Uint8Array(n),o=-1;if(Mr)try{let a=Mr.call(u,t);a.read==e&&(o=a.written)}catch{}return o<0&&(o=Ac(u,t)),o==n?u:u.subarray(0,o)}function Ac(t,e){let n=Lc(),u=0,o=0,a,s=0;for(let i=0;i<e.length;i++){if(a=n[e.charCodeAt(i)],a===void 0)switch(e[i]){case"=":o=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(o){case 0:s=a,o=1;break;case 1:t[u++]=s<<2|(a&48)>>4,s=a,o=2;break;case 2:t[u++]=(s&15)<<4|(a&60)>>2,s=a,o=3;break;case 3:t[u++]=(s&3)<<6|a,o=0;break}}if(o==1)throw Error("invalid base64 string");return u}var Gr=Uint8Array.prototype.toBase64,Pc={std:{alphabet:"base64",omitPadding:!1},std_raw:{alphabet:"base64",omitPadding:!0},url:{alphabet:"base64url",omitPadding:!0}};function Fr(t,e="std"){if(Gr)return Gr.call(t,Pc[e]);let n=Ur(e),u=e=="std",o="",a=0,s,i=0;for(let c=0;c<t.length;c++)switch(s=t[c],a){case 0:o+=n[s>>2],i=(s&3)<<4,a=1;break;case 1:o+=n[i|s>>4],i=(s&15)<<2,a=2;break;case 2:o+=n[i|s>>6],o+=n[s&63],a=0;break}return a&&(o+=n[i],u&&(o+="=",a==1&&(o+="="))),o}var Fn,Br,ht;function Ur(t){return Fn||(Fn="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),Br=Fn.slice(0,-2).concat("-","_")),t=="url"?Br:Fn}function Lc(){if(!ht){ht=[];let t=Ur("std");for(let e=0;e<t.length;e++)ht[t[e].charCodeAt(0)]=e;ht[45]=t.indexOf("+"),ht[95]=t.indexOf("/")}return ht}function bt(t){let e=!1,n=[];for(let u=0;u<t.length;u++){let o=t.charAt(u);switch(o){case"_":e=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":case"8":case"9":n.push(o),e=!1;break;default:e&&(e=!1,o=o.toUpperCase()),n.push(o);break}}return n.join("")}var Dc=new Set(["constructor","toString","toJSON","valueOf"]);function gt(t){return Dc.has(t)?t+"$":t}function Hr(){let t=this.buf,e=this.pos,n=0,u=0;for(let a=0;a<28;a+=7){let s=t[e++];if(n|=(s&127)<<a,(s&128)==0){this.pos=e,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=u;return}}let o=t[e++];if(n|=(o&15)<<28,u=(o&112)>>4,(o&128)==0){this.pos=e,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=u;return}for(let a=3;a<=31;a+=7){let s=t[e++];if(u|=(s&127)<<a,(s&128)==0){this.pos=e,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=u;return}}throw new Error("invalid varint")}var qn=4294967296;function Ao(t){let e=t[0]==="-";e&&(t=t.slice(1));let n=1e6,u=0,o=0;function a(s,i){let c=Number(t.slice(s,i));o*=n,u=u*n+c,u>=qn&&(o=o+(u/qn|0),u=u%qn)}return a(-24,-18),a(-18,-12),a(-12,-6),a(-6),e?Yr(u,o):Lo(u,o)}function Kr(t,e){let n=Lo(t,e),u=n.hi&2147483648;u&&(n=Yr(n.lo,n.hi));let o=Po(n.lo,n.hi);return u?"-"+o:o}function Po(t,e){if({lo:t,hi:e}=Cc(t,e),e<=2097151)return String(qn*e+t);let n=t&16777215,u=(t>>>24|e<<8)&16777215,o=e>>16&65535,a=n+u*6777216+o*6710656,s=u+o*8147497,i=o*2,c=1e7;return a>=c&&(s+=Math.floor(a/c),a%=c),s>=c&&(i+=Math.floor(s/c),s%=c),i.toString()+qr(s)+qr(a)}function Cc(t,e){return{lo:t>>>0,hi:e>>>0}}function Lo(t,e){return{lo:t|0,hi:e|0}}function Yr(t,e){return e=~e,t?t=~t+1:e+=1,Lo(t,e)}var qr=t=>{let e=String(t);return"0000000".slice(e.length)+e};function Vr(t,e){if(t>>>0<128){e.push(t);return}if(t>=0){for(;t>127;)e.push(t&127|128),t=t>>>7;e.push(t)}else{for(let n=0;n<9;n++)e.push(t&127|128),t=t>>7;e.push(1)}}function Wr(){let t=this.buf[this.pos++];if((t&128)===0)return this.assertBounds(),t;let e=t&127;if(t=this.buf[this.pos++],e|=(t&127)<<7,(t&128)===0)return this.assertBounds(),e;if(t=this.buf[this.pos++],e|=(t&127)<<14,(t&128)===0)return this.assertBounds(),e;if(t=this.buf[this.pos++],e|=(t&127)<<21,(t&128)===0)return this.assertBounds(),e;t=this.buf[this.pos++],e|=(t&15)<<28;for(let n=5;(t&128)!==0&&n<10;n++)t=this.buf[this.pos++];if((t&128)!==0)throw new Error("invalid varint");return this.assertBounds(),e>>>0}var B=Mc();function Mc(){let t=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof t.getBigInt64=="function"&&typeof t.getBigUint64=="function"&&typeof t.setBigInt64=="function"&&typeof t.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||process.env.BUF_BIGINT_DISABLE!=="1")){let n=BigInt("-9223372036854775808"),u=BigInt("9223372036854775807"),o=BigInt("0"),a=BigInt("18446744073709551615");return{zero:BigInt(0),supported:!0,parse(s){let i=typeof s=="bigint"?s:BigInt(s);if(i>u||i<n)throw new Error(`invalid int64: ${s}`);return i},uParse(s){let i=typeof s=="bigint"?s:BigInt(s);if(i>a||i<o)throw new Error(`invalid uint64: ${s}`);return i},enc(s){return t.setBigInt64(0,this.parse(s),!0),{lo:t.getInt32(0,!0),hi:t.getInt32(4,!0)}},uEnc(s){return t.setBigInt64(0,this.uParse(s),!0),{lo:t.getInt32(0,!0),hi:t.getInt32(4,!0)}},dec(s,i){return t.setInt32(0,s,!0),t.setInt32(4,i,!0),t.getBigInt64(0,!0)},uDec(s,i){return t.setInt32(0,s,!0),t.setInt32(4,i,!0),t.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(n){return typeof n!="string"&&(n=n.toString()),zr(n),n},uParse(n){return typeof n!="string"&&(n=n.toString()),$r(n),n},enc(n){return typeof n!="string"&&(n=n.toString()),zr(n),Ao(n)},uEnc(n){return typeof n!="string"&&(n=n.toString()),$r(n),Ao(n)},dec(n,u){return Kr(n,u)},uDec(n,u){return Po(n,u)}}}function zr(t){if(!/^-?[0-9]+$/.test(t))throw new Error("invalid int64: "+t)}function $r(t){if(!/^[0-9]+$/.test(t))throw new Error("invalid uint64: "+t)}var b;(function(t){t[t.DOUBLE=1]="DOUBLE",t[t.FLOAT=2]="FLOAT",t[t.INT64=3]="INT64",t[t.UINT64=4]="UINT64",t[t.INT32=5]="INT32",t[t.FIXED64=6]="FIXED64",t[t.FIXED32=7]="FIXED32",t[t.BOOL=8]="BOOL",t[t.STRING=9]="STRING",t[t.BYTES=12]="BYTES",t[t.UINT32=13]="UINT32",t[t.SFIXED32=15]="SFIXED32",t[t.SFIXED64=16]="SFIXED64",t[t.SINT32=17]="SINT32",t[t.SINT64=18]="SINT64"})(b||(b={}));function _t(t,e,n){if(e===n)return!0;if(t==b.BYTES){if(!(e instanceof Uint8Array)||!(n instanceof Uint8Array)||e.length!==n.length)return!1;for(let u=0;u<e.length;u++)if(e[u]!==n[u])return!1;return!0}switch(t){case b.UINT64:case b.FIXED64:case b.INT64:case b.SFIXED64:case b.SINT64:return e==n}return!1}function Me(t,e){switch(t){case b.STRING:return"";case b.BOOL:return!1;case b.DOUBLE:case b.FLOAT:return 0;case b.INT64:case b.UINT64:case b.SFIXED64:case b.FIXED64:case b.SINT64:return e?"0":B.zero;case b.BYTES:return new Uint8Array(0);default:return 0}}function jr(t,e){switch(t){case b.BOOL:return e===!1;case b.STRING:return e==="";case b.BYTES:return e instanceof Uint8Array&&!e.byteLength;case b.DOUBLE:case b.FLOAT:return Object.is(e,0);default:return e==0}}var Xr=2,Re=Symbol.for("reflect unsafe local");function Qr(t,e){let n=t[e.localName].case;return n===void 0?n:e.fields.find(u=>u.localName===n)}function Zr(t,e){let n=e.localName;if(e.oneof)return t[e.oneof.localName].case===n;if(e.presence!=Xr)return t[n]!==void 0&&Object.prototype.hasOwnProperty.call(t,n);switch(e.fieldKind){case"list":return t[n].length>0;case"map":return Object.keys(t[n]).length>0;case"scalar":return!jr(e.scalar,t[n]);case"enum":return t[n]!==e.enum.values[0].number}throw new Error("message field with implicit presence")}function U0(t,e){return Object.prototype.hasOwnProperty.call(t,e)&&t[e]!==void 0}function Jr(t,e){if(e.oneof){let n=t[e.oneof.localName];return n.case===e.localName?n.value:void 0}return t[e.localName]}function es(t,e,n){e.oneof?t[e.oneof.localName]={case:e.localName,value:n}:t[e.localName]=n}function r0(t,e,n){e==="__proto__"?Object.defineProperty(t,"__proto__",{value:n,writable:!0,enumerable:!0,configurable:!0}):t[e]=n}function ts(t,e){return Object.prototype.hasOwnProperty.call(t,e)?t[e]:void 0}function ns(t,e){let n=e.localName;if(e.oneof){let u=e.oneof.localName;t[u].case===n&&(t[u]={case:void 0})}else if(e.presence!=Xr)delete t[n];else switch(e.fieldKind){case"map":t[n]={};break;case"list":t[n]=[];break;case"enum":t[n]=e.enum.values[0].number;break;case"scalar":t[n]=Me(e.scalar,e.longAsString);break}}function Vt(t){for(let e of t.field)U0(e,"jsonName")||(e.jsonName=bt(e.name));t.nestedType.forEach(Vt)}function us(t,e){let n=t.values.find(u=>u.name===e);if(!n)throw new Error(`cannot parse ${t} default value: ${e}`);return n.number}function os(t,e){switch(t){case b.STRING:return e;case b.BYTES:{let n=Gc(e);if(n===!1)throw new Error(`cannot parse ${b[t]} default value: ${e}`);return n}case b.INT64:case b.SFIXED64:case b.SINT64:return B.parse(e);case b.UINT64:case b.FIXED64:return B.uParse(e);case b.DOUBLE:case b.FLOAT:switch(e){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(e)}case b.BOOL:return e==="true";case b.INT32:case b.UINT32:case b.SINT32:case b.FIXED32:case b.SFIXED32:return parseInt(e,10)}}function Gc(t){let e=[],n={tail:t,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(u){if(this.tail.length>=u){let o=this.tail.substring(0,u);return this.tail=this.tail.substring(u),o}return!1}};for(;n.next();)switch(n.c){case"\\":if(n.next())switch(n.c){case"\\":e.push(n.c.charCodeAt(0));break;case"b":e.push(8);break;case"f":e.push(12);break;case"n":e.push(10);break;case"r":e.push(13);break;case"t":e.push(9);break;case"v":e.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let u=n.c,o=n.take(2);if(o===!1)return!1;let a=parseInt(u+o,8);if(Number.isNaN(a))return!1;e.push(a);break}case"x":{let u=n.c,o=n.take(2);if(o===!1)return!1;let a=parseInt(u+o,16);if(Number.isNaN(a))return!1;e.push(a);break}case"u":{let u=n.c,o=n.take(4);if(o===!1)return!1;let a=parseInt(u+o,16);if(Number.isNaN(a))return!1;let s=new Uint8Array(4);new DataView(s.buffer).setInt32(0,a,!0),e.push(s[0],s[1],s[2],s[3]);break}case"U":{let u=n.c,o=n.take(8);if(o===!1)return!1;let a=B.uEnc(u+o),s=new Uint8Array(8),i=new DataView(s.buffer);i.setInt32(0,a.lo,!0),i.setInt32(4,a.hi,!0),e.push(s[0],s[1],s[2],s[3],s[4],s[5],s[6],s[7]);break}}break;default:e.push(n.c.charCodeAt(0))}return new Uint8Array(e)}function*Hn(t){switch(t.kind){case"file":for(let e of t.messages)yield e,yield*Hn(e);yield*t.enums,yield*t.services,yield*t.extensions;break;case"message":for(let e of t.nestedMessages)yield e,yield*Hn(e);yield*t.nestedEnums,yield*t.nestedExtensions;break}}var Do;function Bc(t){var e;Do=Object.assign(Object.assign({},t),{encodeUtf8Into:(e=t.encodeUtf8Into)!==null&&e!==void 0?e:Co(t.encodeUtf8.bind(t))})}function Wt(){if(!Do){let t=globalThis;if(!t.TextEncoder||!t.TextDecoder)throw new Error("encoding API missing: install TextEncoder and TextDecoder on globalThis");let e=new t.TextEncoder,n=new t.TextDecoder("utf-8",{ignoreBOM:!0}),u,o={encodeUtf8(s){return e.encode(s)},decodeUtf8(s,i){return i?(u||(u=new t.TextDecoder("utf-8",{fatal:!0,ignoreBOM:!0})),u.decode(s)):n.decode(s)},checkUtf8(s){try{return encodeURIComponent(s),!0}catch{return!1}}};e.encodeInto&&(o.encodeUtf8Into=e.encodeInto.bind(e));let a=String.prototype.isWellFormed;a&&(o.checkUtf8=s=>a.call(s)),Bc(o)}return Do}function Co(t){return(e,n)=>{let u=t(e);return n.set(u),{written:u.byteLength}}}var K;(function(t){t[t.Varint=0]="Varint",t[t.Bit64=1]="Bit64",t[t.LengthDelimited=2]="LengthDelimited",t[t.StartGroup=3]="StartGroup",t[t.EndGroup=4]="EndGroup",t[t.Bit32=5]="Bit32"})(K||(K={}));var Bo=4294967295,Fo=2147483647,Uo=-2147483648,$t=class{constructor(e){this.stackPos=[],this.encodeUtf8Into=e?Co(e):Wt().encodeUtf8Into,this.buffer=rs,this.viewCache=Uc,this.pos=0}ensureCapacity(e){let n=this.pos+e;if(n>this.buffer.length){let u=this.buffer.length||Fc;for(;u<n;)u*=2;let o=new Uint8Array(u);this.pos>0&&o.set(this.buffer),this.buffer=o}}view(){let e=this.buffer,n=this.viewCache;if(n.byteLength===e.byteLength)return n;let u=new DataView(e.buffer);return this.viewCache=u,u}finish(){let e=this.buffer.slice(0,this.pos);return this.pos=0,this.stackPos=[],e}fork(){return this.stackPos.push(this.pos),this.ensureCapacity(zt),this.buffer[this.pos++]=0,this}join(){let e=this.stackPos.pop();if(e===void 0)throw new Error("invalid state, fork stack empty");let n=this.pos-e-zt,u=Mo(n);return u>zt&&(this.ensureCapacity(u-zt),this.buffer.copyWithin(e+u,e+zt,this.pos)),this.pos=e,this.uint32(n),this.pos+=n,this}tag(e,n){return this.uint32((e<<3|n)>>>0)}raw(e){return this.ensureCapacity(e.length),this.buffer.set(e,this.pos),this.pos+=e.length,this}uint32(e){if(as(e),this.ensureCapacity(5),e<128)return this.buffer[this.pos++]=e,this;for(;e>127;)this.buffer[this.pos++]=e&127|128,e>>>=7;return this.buffer[this.pos++]=e,this}int32(e){if(Go(e),e>=0)return this.uint32(e);this.ensureCapacity(10);for(let n=0;n<9;n++)this.buffer[this.pos++]=e&127|128,e>>=7;return this.buffer[this.pos++]=1,this}bool(e){return this.ensureCapacity(1),this.buffer[this.pos++]=e?1:0,this}bytes(e){return this.uint32(e.byteLength),this.raw(e)}string(e){typeof e!="string"&&(e=String(e));let n=e.length;if(n<=ss){this.ensureCapacity(n+1);let c=this.buffer,l=this.pos;c[l++]=n;let m=0;for(;m<n;m++){let y=e.charCodeAt(m);if(y>127)break;c[l++]=y}if(m==n)return this.pos=l,this}this.ensureCapacity(n*3+5);let u=Mo(n),o=this.buffer,a=this.pos,{written:s}=this.encodeUtf8Into(e,o.subarray(a+u)),i=Mo(s);return i!=u&&o.copyWithin(a+i,a+u,a+u+s),this.uint32(s),this.pos+=s,this}float(e){return qc(e),this.ensureCapacity(4),this.view().setFloat32(this.pos,e,!0),this.pos+=4,this}double(e){return this.ensureCapacity(8),this.view().setFloat64(this.pos,e,!0),this.pos+=8,this}fixed32(e){return as(e),this.ensureCapacity(4),this.view().setUint32(this.pos,e,!0),this.pos+=4,this}sfixed32(e){return Go(e),this.ensureCapacity(4),this.view().setInt32(this.pos,e,!0),this.pos+=4,this}sint32(e){return Go(e),this.uint32((e<<1^e>>31)>>>0)}sfixed64(e){let n=B.enc(e);this.ensureCapacity(8);let u=this.view();return u.setInt32(this.pos,n.lo,!0),u.setInt32(this.pos+4,n.hi,!0),this.pos+=8,this}fixed64(e){let n=B.uEnc(e);this.ensureCapacity(8);let u=this.view();return u.setInt32(this.pos,n.lo,!0),u.setInt32(this.pos+4,n.hi,!0),this.pos+=8,this}int64(e){let n=B.enc(e);return this.writeVarint64(n.lo,n.hi)}sint64(e){let n=B.enc(e),u=n.hi>>31,o=n.lo<<1^u,a=(n.hi<<1|n.lo>>>31)^u;return this.writeVarint64(o,a)}uint64(e){let n=B.uEnc(e);return this.writeVarint64(n.lo,n.hi)}writeVarint64(e,n){this.ensureCapacity(10);let u=this.buffer,o=this.pos;for(let i=0;i<28;i=i+7){let c=e>>>i,l=!(!(c>>>7)&&n==0);if(u[o++]=(l?c|128:c)&255,!l)return this.pos=o,this}let a=e>>>28&15|(n&7)<<4,s=n>>3!=0;if(u[o++]=(s?a|128:a)&255,!s)return this.pos=o,this;for(let i=3;i<31;i=i+7){let c=n>>>i,l=!!(c>>>7);if(u[o++]=(l?c|128:c)&255,!l)return this.pos=o,this}return u[o++]=n>>>31&1,this.pos=o,this}},Fc=128,zt=1,rs=new Uint8Array(0),Uc=new DataView(rs.buffer),ss=32;function Mo(t){return t<128?1:t<16384?2:t<2097152?3:t<268435456?4:5}var s0=class{constructor(e,n=Wt().decodeUtf8){this.decodeUtf8=n,this.varint64Lo=0,this.varint64Hi=0,this.varint64=Hr,this.uint32=Wr,this.buf=e,this.len=e.length,this.pos=0,this.view=new DataView(e.buffer,e.byteOffset,e.byteLength)}tag(){let e=this.pos,n=this.uint32(),u=this.pos-e;if(u>5||u==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let o=n>>>3,a=n&7;if(o<=0||a>5)throw new Error("illegal tag: field no "+o+" wire type "+a);return[o,a]}skip(e,n,u=100){let o=this.pos;switch(e){case K.Varint:for(;this.buf[this.pos++]&128;);break;case K.Bit64:this.pos+=4;case K.Bit32:this.pos+=4;break;case K.LengthDelimited:let a=this.uint32();this.pos+=a;break;case K.StartGroup:if(u<=0)throw new Error("maximum recursion depth reached");for(;;){let[s,i]=this.tag();if(i===K.EndGroup){if(n!==void 0&&s!==n)throw new Error("invalid end group tag");break}this.skip(i,s,u-1)}break;default:throw new Error("cant skip wire type "+e)}return this.assertBounds(),this.buf.subarray(o,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){return this.uint32()|0}sint32(){let e=this.uint32();return e>>>1^-(e&1)}int64(){return this.varint64(),B.dec(this.varint64Lo,this.varint64Hi)}uint64(){return this.varint64(),B.uDec(this.varint64Lo,this.varint64Hi)}sint64(){this.varint64();let e=this.varint64Lo,n=this.varint64Hi,u=-(e&1);return e=(e>>>1|(n&1)<<31)^u,n=n>>>1^u,B.dec(e,n)}bool(){let e=this.buf[this.pos];return e<128?(this.pos++,e!==0):(this.varint64(),this.varint64Lo!==0||this.varint64Hi!==0)}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return B.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return B.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let e=this.uint32(),n=this.pos;return this.pos+=e,this.assertBounds(),this.buf.subarray(n,n+e)}string(e){let n=this.uint32(),u=this.pos;this.pos+=n,this.assertBounds();let o=this.buf;if(n<=ss){let a=new Array(n);for(let s=0;s<n;s++){let i=o[u+s];if(i>127)return this.decodeUtf8(o.subarray(u,this.pos),e);a[s]=i}return String.fromCharCode.apply(String,a)}return this.decodeUtf8(o.subarray(u,this.pos),e)}};function Go(t){if(typeof t=="string")t=Number(t);else if(typeof t!="number")throw new Error("invalid int32: "+typeof t);if(!Number.isInteger(t)||t>Fo||t<Uo)throw new Error("invalid int32: "+t)}function as(t){if(typeof t=="string")t=Number(t);else if(typeof t!="number")throw new Error("invalid uint32: "+typeof t);if(!Number.isInteger(t)||t>Bo||t<0)throw new Error("invalid uint32: "+t)}function qc(t){if(typeof t=="string"){let e=t;if(t=Number(t),Number.isNaN(t)&&e!=="NaN")throw new Error("invalid float32: "+e)}else if(typeof t!="number")throw new Error("invalid float32: "+typeof t);if(!Number.isFinite(Math.fround(t))&&Number.isFinite(t))throw new Error("invalid float32: "+t)}function Kn(t,e){return Hc([t,e])}function Hc(t,e){let n=Kc();if(!t.length)return n;if("$typeName"in t[0]&&t[0].$typeName=="google.protobuf.FileDescriptorSet"){for(let u of t[0].file)e?.(u),ds(u,n);return n}if("$typeName"in t[0]){let s=function(i){let c=[];for(let l of i.dependency){if(n.getFile(l)!=null||a.has(l))continue;let m=o(l);if(!m)throw new Error(`Unable to resolve ${l}, imported by ${i.name}`);"kind"in m?n.addFile(m,!1,!0):(a.add(m.name),c.push(m))}return c.concat(...c.map(s))},u=t[0],o=t[1],a=new Set;for(let i of[u,...s(u)].reverse())e?.(i),ds(i,n)}else for(let u of t)for(let o of u.files)n.addFile(o);return n}function Kc(){let t=new Map,e=new Map,n=new Map;return{kind:"registry",types:t,extendees:e,[Symbol.iterator](){return t.values()},get files(){return n.values()},addFile(u,o,a){if(n.set(u.proto.name,u),!o)for(let s of Hn(u))this.add(s);if(a)for(let s of u.dependencies)this.addFile(s,o,a)},add(u){if(u.kind=="extension"){let o=e.get(u.extendee.typeName);o||e.set(u.extendee.typeName,o=new Map),o.set(u.number,u)}t.set(u.typeName,u)},get(u){return t.get(u)},getFile(u){return n.get(u)},getMessage(u){let o=t.get(u);return o?.kind=="message"?o:void 0},getEnum(u){let o=t.get(u);return o?.kind=="enum"?o:void 0},getExtension(u){let o=t.get(u);return o?.kind=="extension"?o:void 0},getExtensionFor(u,o){var a;return(a=e.get(u.typeName))===null||a===void 0?void 0:a.get(o)},getService(u){let o=t.get(u);return o?.kind=="service"?o:void 0}}}var Yc=998,Vc=999,Wc=9999,zc=9,Xt=10,jt=11,$c=12,is=14,Vo=3,jc=2,ls=1,Xc=0,qo=1,cs=2,Qc=3,Zc=1,Jc=2,ed=1,td=2;var nd=1002,ps={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2,enforceProtoLimits:1},1002:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:3,defaultSymbolVisibility:4,enforceProtoLimits:2}};function ds(t,e){var n,u;let o={kind:"file",proto:t,deprecated:(u=(n=t.options)===null||n===void 0?void 0:n.deprecated)!==null&&u!==void 0?u:!1,edition:rd(t),name:t.name.replace(/\.proto$/,""),dependencies:sd(t,e),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${t.name}`}},a=new Map,s={get(i){return a.get(i)},add(i){var c;Ge(((c=i.proto.options)===null||c===void 0?void 0:c.mapEntry)===!0),a.set(i.typeName,i)}};for(let i of t.enumType)fs(i,o,void 0,e);for(let i of t.messageType)ys(i,o,void 0,e,s);for(let i of t.service)ud(i,o,e);Ho(o,e);for(let i of a.values())Ko(i,e,s);for(let i of o.messages)Ko(i,e,s),Ho(i,e);e.addFile(o,!0)}function Ho(t,e){switch(t.kind){case"file":for(let n of t.proto.extension){let u=Yo(n,t,e);t.extensions.push(u),e.add(u)}break;case"message":for(let n of t.proto.extension){let u=Yo(n,t,e);t.nestedExtensions.push(u),e.add(u)}for(let n of t.nestedMessages)Ho(n,e);break}}function Ko(t,e,n){let u=t.proto.oneofDecl.map(a=>ad(a,t)),o=new Set;for(let a of t.proto.field){let s=dd(a,u),i=Yo(a,t,e,s,n);t.fields.push(i),t.field[i.localName]=i,s===void 0?t.members.push(i):(s.fields.push(i),o.has(s)||(o.add(s),t.members.push(s)))}for(let a of u.filter(s=>o.has(s)))t.oneofs.push(a);for(let a of t.nestedMessages)Ko(a,e,n)}function fs(t,e,n,u){var o,a,s,i,c,l,m,y,d;let f=id(t.name,t.value),g={kind:"enum",proto:t,deprecated:(a=(o=t.options)===null||o===void 0?void 0:o.deprecated)!==null&&a!==void 0?a:!1,file:e,parent:n,open:!0,name:t.name,typeName:Yn(t,n,e),value:{},values:[],sharedPrefix:f,toString(){return`enum ${this.typeName}`}};g.open=yd(g),u.add(g);for(let _ of t.value){let S=_.name,R={kind:"enum_value",proto:_,deprecated:(i=(s=_.options)===null||s===void 0?void 0:s.deprecated)!==null&&i!==void 0?i:!1,parent:g,name:S,localName:gt(f==null?S:S.substring(f.length)),number:_.number,jsonName:(c=ld(_))!==null&&c!==void 0?c:S,toString(){return`enum value ${g.typeName}.${S}`}};g.values.push(R),(l=(y=g.value)[d=_.number])!==null&&l!==void 0||(y[d]=R)}((m=n?.nestedEnums)!==null&&m!==void 0?m:e.enums).push(g)}function ys(t,e,n,u,o){var a,s,i,c;let l={kind:"message",proto:t,deprecated:(s=(a=t.options)===null||a===void 0?void 0:a.deprecated)!==null&&s!==void 0?s:!1,file:e,parent:n,name:t.name,typeName:Yn(t,n,e),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((i=t.options)===null||i===void 0?void 0:i.mapEntry)===!0?o.add(l):(((c=n?.nestedMessages)!==null&&c!==void 0?c:e.messages).push(l),u.add(l));for(let m of t.enumType)fs(m,e,l,u);for(let m of t.nestedType)ys(m,e,l,u,o)}function ud(t,e,n){var u,o;let a={kind:"service",proto:t,deprecated:(o=(u=t.options)===null||u===void 0?void 0:u.deprecated)!==null&&o!==void 0?o:!1,file:e,name:t.name,typeName:Yn(t,void 0,e),methods:[],method:{},toString(){return`service ${this.typeName}`}};e.services.push(a),n.add(a);for(let s of t.method){let i=od(s,a,n);a.methods.push(i),a.method[i.localName]=i}}function od(t,e,n){var u,o,a,s;let i;t.clientStreaming&&t.serverStreaming?i="bidi_streaming":t.clientStreaming?i="client_streaming":t.serverStreaming?i="server_streaming":i="unary";let c=n.getMessage(i0(t.inputType)),l=n.getMessage(i0(t.outputType));Ge(c,`invalid MethodDescriptorProto: input_type ${t.inputType} not found`),Ge(l,`invalid MethodDescriptorProto: output_type ${t.inputType} not found`);let m=t.name;return{kind:"rpc",proto:t,deprecated:(o=(u=t.options)===null||u===void 0?void 0:u.deprecated)!==null&&o!==void 0?o:!1,parent:e,name:m,localName:gt(m.length?gt(m[0].toLowerCase()+m.substring(1)):m),methodKind:i,input:c,output:l,idempotency:(s=(a=t.options)===null||a===void 0?void 0:a.idempotencyLevel)!==null&&s!==void 0?s:Xc,toString(){return`rpc ${e.typeName}.${m}`}}}function ad(t,e){return{kind:"oneof",proto:t,deprecated:!1,parent:e,fields:[],name:t.name,localName:gt(bt(t.name)),toString(){return`oneof ${e.typeName}.${this.name}`}}}function Yo(t,e,n,u,o){var a,s,i;let c=o===void 0,l={kind:"field",proto:t,deprecated:(s=(a=t.options)===null||a===void 0?void 0:a.deprecated)!==null&&s!==void 0?s:!1,name:t.name,number:t.number,scalar:void 0,message:void 0,enum:void 0,presence:md(t,u,c,e),utf8Validation:hd(t,e),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0},m;if(c){let g=e.kind=="file"?e:e.file,_=e.kind=="file"?void 0:e,S=Yn(t,_,g);l.kind="extension",l.file=g,l.parent=_,l.oneof=void 0,l.typeName=S,l.jsonName=`[${S}]`,m=()=>`extension ${S}`;let R=n.getMessage(i0(t.extendee));Ge(R,`invalid FieldDescriptorProto: extendee ${t.extendee} not found`),l.extendee=R}else{let g=e;Ge(g.kind=="message"),l.parent=g,l.oneof=u,l.localName=u?bt(t.name):gt(bt(t.name)),l.jsonName=t.jsonName,m=()=>`field ${g.typeName}.${t.name}`}Object.defineProperty(l,"toString",{value:m,writable:!0,enumerable:!0,configurable:!0});let y=t.label,d=t.type,f=(i=t.options)===null||i===void 0?void 0:i.jstype;if(y===Vo){let g=d==jt?o?.get(i0(t.typeName)):void 0;if(g){l.fieldKind="map";let{key:_,value:S}=fd(g);return l.mapKey=_.scalar,l.mapKind=S.fieldKind,l.message=S.message,l.delimitedEncoding=!1,l.enum=S.enum,l.scalar=S.scalar,l}switch(l.fieldKind="list",d){case jt:case Xt:l.listKind="message",l.message=n.getMessage(i0(t.typeName)),Ge(l.message),l.delimitedEncoding=ms(t,e);break;case is:l.listKind="enum",l.enum=n.getEnum(i0(t.typeName)),Ge(l.enum);break;default:l.listKind="scalar",l.scalar=d,l.longAsString=f==ls;break}return l.packed=pd(t,e),l}switch(d){case jt:case Xt:l.fieldKind="message",l.message=n.getMessage(i0(t.typeName)),Ge(l.message,`invalid FieldDescriptorProto: type_name ${t.typeName} not found`),l.delimitedEncoding=ms(t,e),l.getDefaultValue=()=>{};break;case is:{let g=n.getEnum(i0(t.typeName));Ge(g!==void 0,`invalid FieldDescriptorProto: type_name ${t.typeName} not found`),l.fieldKind="enum",l.enum=n.getEnum(i0(t.typeName)),l.getDefaultValue=()=>U0(t,"defaultValue")?us(g,t.defaultValue):void 0;break}default:{l.fieldKind="scalar",l.scalar=d,l.longAsString=f==ls,l.getDefaultValue=()=>U0(t,"defaultValue")?os(d,t.defaultValue):void 0;break}}return l}function rd(t){switch(t.syntax){case"":case"proto2":return Yc;case"proto3":return Vc;case"editions":if(t.edition===Wc)return nd;if(t.edition in ps)return t.edition;throw new Error(`${t.name}: unsupported edition`);default:throw new Error(`${t.name}: unsupported syntax "${t.syntax}"`)}}function sd(t,e){return t.dependency.map(n=>{let u=e.getFile(n);if(!u)throw new Error(`Cannot find ${n}, imported by ${t.name}`);return u})}function id(t,e){let n=cd(t)+"_";for(let u of e){if(!u.name.toLowerCase().startsWith(n))return;let o=u.name.substring(n.length);if(o.length==0||/^\d/.test(o))return}return n}function ld(t){var e,n;let a;for(let s of(n=(e=t.options)===null||e===void 0?void 0:e.$unknown)!==null&&n!==void 0?n:[]){if(s.no!==998||s.wireType!==K.LengthDelimited)continue;let i=new s0(new s0(s.data).bytes());for(;i.pos<i.len;){let[c,l]=i.tag();c===1&&l===K.LengthDelimited?a=i.string():i.skip(l,c)}}return a}function cd(t){return(t.substring(0,1)+t.substring(1).replace(/[A-Z]/g,e=>"_"+e)).toLowerCase()}function Yn(t,e,n){let u;return e?u=`${e.typeName}.${t.name}`:n.proto.package.length>0?u=`${n.proto.package}.${t.name}`:u=`${t.name}`,u}function i0(t){return t.startsWith(".")?t.substring(1):t}function dd(t,e){if(!U0(t,"oneofIndex")||t.proto3Optional)return;let n=e[t.oneofIndex];return Ge(n,`invalid FieldDescriptorProto: oneof #${t.oneofIndex} for field #${t.number} not found`),n}function md(t,e,n,u){if(t.label==jc)return Qc;if(t.label==Vo)return cs;if(e||t.proto3Optional||n)return qo;let o=q0("fieldPresence",{proto:t,parent:u});return o==cs&&(t.type==jt||t.type==Xt)?qo:o}function pd(t,e){if(t.label!=Vo)return!1;switch(t.type){case zc:case $c:case Xt:case jt:return!1}let n=t.options;return n&&U0(n,"packed")?n.packed:Zc==q0("repeatedFieldEncoding",{proto:t,parent:e})}function fd(t){let e=t.fields.find(u=>u.number===1),n=t.fields.find(u=>u.number===2);return Ge(e&&e.fieldKind=="scalar"&&e.scalar!=b.BYTES&&e.scalar!=b.FLOAT&&e.scalar!=b.DOUBLE&&n&&n.fieldKind!="list"&&n.fieldKind!="map"),{key:e,value:n}}function yd(t){var e;return ed==q0("enumType",{proto:t.proto,parent:(e=t.parent)!==null&&e!==void 0?e:t.file})}function ms(t,e){return t.type==Xt?!0:Jc==q0("messageEncoding",{proto:t,parent:e})}function hd(t,e){return td==q0("utf8Validation",{proto:t,parent:e})}function q0(t,e){var n,u;let o=(n=e.proto.options)===null||n===void 0?void 0:n.features;if(o){let a=o[t];if(a!=0)return a}if("kind"in e){if(e.kind=="message")return q0(t,(u=e.parent)!==null&&u!==void 0?u:e.file);let a=ps[e.edition];if(!a)throw new Error(`feature default for edition ${e.edition} not found`);return a[t]}return q0(t,e.parent)}function Ge(t,e){if(!t)throw new Error(e)}function hs(t){let e=bd(t);return e.messageType.forEach(Vt),Kn(e,()=>{}).getFile(e.name)}function bd(t){return Object.assign(Object.create({syntax:"",edition:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},t),{messageType:t.messageType.map(bs),enumType:t.enumType.map(gs)}))}function bs(t){var e,n,u,o,a,s,i,c;return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.DescriptorProto",name:t.name,field:(n=(e=t.field)===null||e===void 0?void 0:e.map(gd))!==null&&n!==void 0?n:[],extension:[],nestedType:(o=(u=t.nestedType)===null||u===void 0?void 0:u.map(bs))!==null&&o!==void 0?o:[],enumType:(s=(a=t.enumType)===null||a===void 0?void 0:a.map(gs))!==null&&s!==void 0?s:[],extensionRange:(c=(i=t.extensionRange)===null||i===void 0?void 0:i.map(m=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},m)))!==null&&c!==void 0?c:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function gd(t){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},t),{options:t.options?_d(t.options):void 0}))}function _d(t){var e,n,u;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},t),{targets:(e=t.targets)!==null&&e!==void 0?e:[],editionDefaults:(u=(n=t.editionDefaults)===null||n===void 0?void 0:n.map(a=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},a)))!==null&&u!==void 0?u:[],uninterpretedOption:[]}))}function gs(t){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:t.name,reservedName:[],reservedRange:[],value:t.value.map(n=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},n))})}function C(t,e,...n){return n.reduce((u,o)=>u.nestedMessages[o],t.messages[e])}function x(t,e,...n){if(n.length==0)return t.enums[e];let u=n.pop();return n.reduce((o,a)=>o.nestedMessages[a],t.messages[e]).nestedEnums[u]}function N(t){let e={};for(let n of t.values)e[n.localName]=n.number,e[n.number]=n.localName;return e}var kd=hs({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_dependency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:".google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FileOptions"},{name:"source_code_info",number:9,type:11,label:1,typeName:".google.protobuf.SourceCodeInfo"},{name:"syntax",number:12,type:9,label:1},{name:"edition",number:14,type:14,label:1,typeName:".google.protobuf.Edition"}]},{name:"DescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRange"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.protobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,type:9,label:3},{name:"visibility",number:11,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"ExtensionRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ExtensionRangeOptions"}]},{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"ExtensionRangeOptions",field:[{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"},{name:"declaration",number:2,type:11,label:3,typeName:".google.protobuf.ExtensionRangeOptions.Declaration",options:{retention:2}},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"verification",number:3,type:14,label:1,typeName:".google.protobuf.ExtensionRangeOptions.VerificationState",defaultValue:"UNVERIFIED",options:{retention:2}}],nestedType:[{name:"Declaration",field:[{name:"number",number:1,type:5,label:1},{name:"full_name",number:2,type:9,label:1},{name:"type",number:3,type:9,label:1},{name:"reserved",number:5,type:8,label:1},{name:"repeated",number:6,type:8,label:1}]}],enumType:[{name:"VerificationState",value:[{name:"DECLARATION",number:0},{name:"UNVERIFIED",number:1}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FieldOptions"},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYPE_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_SINT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"options",number:2,type:11,label:1,typeName:".google.protobuf.OneofOptions"}]},{name:"EnumDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumOptions"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3},{name:"visibility",number:6,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumValueOptions"}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ServiceOptions"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"options",number:4,type:11,label:1,typeName:".google.protobuf.MethodOptions"},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"false"}]},{name:"FileOptions",field:[{name:"java_package",number:1,type:9,label:1},{name:"java_outer_classname",number:8,type:9,label:1},{name:"java_multiple_files",number:10,type:8,label:1,defaultValue:"false",options:{}},{name:"java_generate_equals_and_hash",number:20,type:8,label:1,options:{deprecated:!0}},{name:"java_string_check_utf8",number:27,type:8,label:1,defaultValue:"false"},{name:"optimize_for",number:9,type:14,label:1,typeName:".google.protobuf.FileOptions.OptimizeMode",defaultValue:"SPEED"},{name:"go_package",number:11,type:9,label:1},{name:"cc_generic_services",number:16,type:8,label:1,defaultValue:"false"},{name:"java_generic_services",number:17,type:8,label:1,defaultValue:"false"},{name:"py_generic_services",number:18,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:23,type:8,label:1,defaultValue:"false"},{name:"cc_enable_arenas",number:31,type:8,label:1,defaultValue:"true",options:{}},{name:"objc_class_prefix",number:36,type:9,label:1},{name:"csharp_namespace",number:37,type:9,label:1},{name:"swift_prefix",number:39,type:9,label:1},{name:"php_class_prefix",number:40,type:9,label:1},{name:"php_namespace",number:41,type:9,label:1},{name:"php_metadata_namespace",number:44,type:9,label:1},{name:"ruby_package",number:45,type:9,label:1},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"OptimizeMode",value:[{name:"SPEED",number:1},{name:"CODE_SIZE",number:2},{name:"LITE_RUNTIME",number:3}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}},{name:"features",number:12,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldOptions",field:[{name:"ctype",number:1,type:14,label:1,typeName:".google.protobuf.FieldOptions.CType",defaultValue:"STRING"},{name:"packed",number:2,type:8,label:1},{name:"jstype",number:6,type:14,label:1,typeName:".google.protobuf.FieldOptions.JSType",defaultValue:"JS_NORMAL"},{name:"lazy",number:5,type:8,label:1,defaultValue:"false"},{name:"unverified_lazy",number:15,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"weak",number:10,type:8,label:1,defaultValue:"false",options:{deprecated:!0}},{name:"debug_redact",number:16,type:8,label:1,defaultValue:"false"},{name:"retention",number:17,type:14,label:1,typeName:".google.protobuf.FieldOptions.OptionRetention"},{name:"targets",number:19,type:14,label:3,typeName:".google.protobuf.FieldOptions.OptionTargetType"},{name:"edition_defaults",number:20,type:11,label:3,typeName:".google.protobuf.FieldOptions.EditionDefault"},{name:"features",number:21,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"feature_support",number:22,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],nestedType:[{name:"EditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"value",number:2,type:9,label:1}]},{name:"FeatureSupport",field:[{name:"edition_introduced",number:1,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"edition_deprecated",number:2,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"deprecation_warning",number:3,type:9,label:1},{name:"edition_removed",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"removal_error",number:5,type:9,label:1}]}],enumType:[{name:"CType",value:[{name:"STRING",number:0},{name:"CORD",number:1},{name:"STRING_PIECE",number:2}]},{name:"JSType",value:[{name:"JS_NORMAL",number:0},{name:"JS_STRING",number:1},{name:"JS_NUMBER",number:2}]},{name:"OptionRetention",value:[{name:"RETENTION_UNKNOWN",number:0},{name:"RETENTION_RUNTIME",number:1},{name:"RETENTION_SOURCE",number:2}]},{name:"OptionTargetType",value:[{name:"TARGET_TYPE_UNKNOWN",number:0},{name:"TARGET_TYPE_FILE",number:1},{name:"TARGET_TYPE_EXTENSION_RANGE",number:2},{name:"TARGET_TYPE_MESSAGE",number:3},{name:"TARGET_TYPE_FIELD",number:4},{name:"TARGET_TYPE_ONEOF",number:5},{name:"TARGET_TYPE_ENUM",number:6},{name:"TARGET_TYPE_ENUM_ENTRY",number:7},{name:"TARGET_TYPE_SERVICE",number:8},{name:"TARGET_TYPE_METHOD",number:9}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"OneofOptions",field:[{name:"features",number:1,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumOptions",field:[{name:"allow_alias",number:2,type:8,label:1},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"deprecated_legacy_json_field_conflicts",number:6,type:8,label:1,options:{deprecated:!0}},{name:"features",number:7,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumValueOptions",field:[{name:"deprecated",number:1,type:8,label:1,defaultValue:"false"},{name:"features",number:2,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"debug_redact",number:3,type:8,label:1,defaultValue:"false"},{name:"feature_support",number:4,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"ServiceOptions",field:[{name:"features",number:34,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MethodOptions",field:[{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"idempotency_level",number:34,type:14,label:1,typeName:".google.protobuf.MethodOptions.IdempotencyLevel",defaultValue:"IDEMPOTENCY_UNKNOWN"},{name:"features",number:35,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"IdempotencyLevel",value:[{name:"IDEMPOTENCY_UNKNOWN",number:0},{name:"NO_SIDE_EFFECTS",number:1},{name:"IDEMPOTENT",number:2}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"UninterpretedOption",field:[{name:"name",number:2,type:11,label:3,typeName:".google.protobuf.UninterpretedOption.NamePart"},{name:"identifier_value",number:3,type:9,label:1},{name:"positive_int_value",number:4,type:4,label:1},{name:"negative_int_value",number:5,type:3,label:1},{name:"double_value",number:6,type:1,label:1},{name:"string_value",number:7,type:12,label:1},{name:"aggregate_value",number:8,type:9,label:1}],nestedType:[{name:"NamePart",field:[{name:"name_part",number:1,type:9,label:2},{name:"is_extension",number:2,type:8,label:2}]}]},{name:"FeatureSet",field:[{name:"field_presence",number:1,type:14,label:1,typeName:".google.protobuf.FeatureSet.FieldPresence",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPLICIT",edition:900},{value:"IMPLICIT",edition:999},{value:"EXPLICIT",edition:1e3}]}},{name:"enum_type",number:2,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnumType",options:{retention:1,targets:[6,1],editionDefaults:[{value:"CLOSED",edition:900},{value:"OPEN",edition:999}]}},{name:"repeated_field_encoding",number:3,type:14,label:1,typeName:".google.protobuf.FeatureSet.RepeatedFieldEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPANDED",edition:900},{value:"PACKED",edition:999}]}},{name:"utf8_validation",number:4,type:14,label:1,typeName:".google.protobuf.FeatureSet.Utf8Validation",options:{retention:1,targets:[4,1],editionDefaults:[{value:"NONE",edition:900},{value:"VERIFY",edition:999}]}},{name:"message_encoding",number:5,type:14,label:1,typeName:".google.protobuf.FeatureSet.MessageEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"LENGTH_PREFIXED",edition:900}]}},{name:"json_format",number:6,type:14,label:1,typeName:".google.protobuf.FeatureSet.JsonFormat",options:{retention:1,targets:[3,6,1],editionDefaults:[{value:"LEGACY_BEST_EFFORT",edition:900},{value:"ALLOW",edition:999}]}},{name:"enforce_naming_style",number:7,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnforceNamingStyle",options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:"STYLE_LEGACY",edition:900},{value:"STYLE2024",edition:1001},{value:"STYLE2026",edition:1002}]}},{name:"default_symbol_visibility",number:8,type:14,label:1,typeName:".google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility",options:{retention:2,targets:[1],editionDefaults:[{value:"EXPORT_ALL",edition:900},{value:"EXPORT_TOP_LEVEL",edition:1001},{value:"STRICT",edition:1002}]}},{name:"enforce_proto_limits",number:9,type:14,label:1,typeName:".google.protobuf.FeatureSet.ProtoLimitsFeature.EnforceProtoLimits",options:{retention:2,targets:[6,3,4,5],editionDefaults:[{value:"LEGACY_NO_EXPLICIT_LIMITS",edition:900},{value:"PROTO_LIMITS2026",edition:1002}]}}],nestedType:[{name:"VisibilityFeature",enumType:[{name:"DefaultSymbolVisibility",value:[{name:"DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",number:0},{name:"EXPORT_ALL",number:1},{name:"EXPORT_TOP_LEVEL",number:2},{name:"LOCAL_ALL",number:3},{name:"STRICT",number:4}]}]},{name:"ProtoLimitsFeature",enumType:[{name:"EnforceProtoLimits",value:[{name:"PROTO_LIMITS_UNKNOWN",number:0},{name:"LEGACY_NO_EXPLICIT_LIMITS",number:1},{name:"PROTO_LIMITS2026",number:2}]}]}],enumType:[{name:"FieldPresence",value:[{name:"FIELD_PRESENCE_UNKNOWN",number:0},{name:"EXPLICIT",number:1},{name:"IMPLICIT",number:2},{name:"LEGACY_REQUIRED",number:3}]},{name:"EnumType",value:[{name:"ENUM_TYPE_UNKNOWN",number:0},{name:"OPEN",number:1},{name:"CLOSED",number:2}]},{name:"RepeatedFieldEncoding",value:[{name:"REPEATED_FIELD_ENCODING_UNKNOWN",number:0},{name:"PACKED",number:1},{name:"EXPANDED",number:2}]},{name:"Utf8Validation",value:[{name:"UTF8_VALIDATION_UNKNOWN",number:0},{name:"VERIFY",number:2},{name:"NONE",number:3}]},{name:"MessageEncoding",value:[{name:"MESSAGE_ENCODING_UNKNOWN",number:0},{name:"LENGTH_PREFIXED",number:1},{name:"DELIMITED",number:2}]},{name:"JsonFormat",value:[{name:"JSON_FORMAT_UNKNOWN",number:0},{name:"ALLOW",number:1},{name:"LEGACY_BEST_EFFORT",number:2}]},{name:"EnforceNamingStyle",value:[{name:"ENFORCE_NAMING_STYLE_UNKNOWN",number:0},{name:"STYLE2024",number:1},{name:"STYLE_LEGACY",number:2},{name:"STYLE2026",number:3}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:"FeatureSetDefaults",field:[{name:"defaults",number:1,type:11,label:3,typeName:".google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault"},{name:"minimum_edition",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"maximum_edition",number:5,type:14,label:1,typeName:".google.protobuf.Edition"}],nestedType:[{name:"FeatureSetEditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"overridable_features",number:4,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"fixed_features",number:5,type:11,label:1,typeName:".google.protobuf.FeatureSet"}]}]},{name:"SourceCodeInfo",field:[{name:"location",number:1,type:11,label:3,typeName:".google.protobuf.SourceCodeInfo.Location"}],nestedType:[{name:"Location",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"span",number:2,type:5,label:3,options:{packed:!0}},{name:"leading_comments",number:3,type:9,label:1},{name:"trailing_comments",number:4,type:9,label:1},{name:"leading_detached_comments",number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:"GeneratedCodeInfo",field:[{name:"annotation",number:1,type:11,label:3,typeName:".google.protobuf.GeneratedCodeInfo.Annotation"}],nestedType:[{name:"Annotation",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"source_file",number:2,type:9,label:1},{name:"begin",number:3,type:5,label:1},{name:"end",number:4,type:5,label:1},{name:"semantic",number:5,type:14,label:1,typeName:".google.protobuf.GeneratedCodeInfo.Annotation.Semantic"}],enumType:[{name:"Semantic",value:[{name:"NONE",number:0},{name:"SET",number:1},{name:"ALIAS",number:2}]}]}]}],enumType:[{name:"Edition",value:[{name:"EDITION_UNKNOWN",number:0},{name:"EDITION_LEGACY",number:900},{name:"EDITION_PROTO2",number:998},{name:"EDITION_PROTO3",number:999},{name:"EDITION_2023",number:1e3},{name:"EDITION_2024",number:1001},{name:"EDITION_2026",number:1002},{name:"EDITION_UNSTABLE",number:9999},{name:"EDITION_1_TEST_ONLY",number:1},{name:"EDITION_2_TEST_ONLY",number:2},{name:"EDITION_99997_TEST_ONLY",number:99997},{name:"EDITION_99998_TEST_ONLY",number:99998},{name:"EDITION_99999_TEST_ONLY",number:99999},{name:"EDITION_MAX",number:2147483647}]},{name:"SymbolVisibility",value:[{name:"VISIBILITY_UNSET",number:0},{name:"VISIBILITY_LOCAL",number:1},{name:"VISIBILITY_EXPORT",number:2}]}]});var Us=C(kd,1);var _s;(function(t){t[t.DECLARATION=0]="DECLARATION",t[t.UNVERIFIED=1]="UNVERIFIED"})(_s||(_s={}));var ks;(function(t){t[t.DOUBLE=1]="DOUBLE",t[t.FLOAT=2]="FLOAT",t[t.INT64=3]="INT64",t[t.UINT64=4]="UINT64",t[t.INT32=5]="INT32",t[t.FIXED64=6]="FIXED64",t[t.FIXED32=7]="FIXED32",t[t.BOOL=8]="BOOL",t[t.STRING=9]="STRING",t[t.GROUP=10]="GROUP",t[t.MESSAGE=11]="MESSAGE",t[t.BYTES=12]="BYTES",t[t.UINT32=13]="UINT32",t[t.ENUM=14]="ENUM",t[t.SFIXED32=15]="SFIXED32",t[t.SFIXED64=16]="SFIXED64",t[t.SINT32=17]="SINT32",t[t.SINT64=18]="SINT64"})(ks||(ks={}));var vs;(function(t){t[t.OPTIONAL=1]="OPTIONAL",t[t.REPEATED=3]="REPEATED",t[t.REQUIRED=2]="REQUIRED"})(vs||(vs={}));var Ss;(function(t){t[t.SPEED=1]="SPEED",t[t.CODE_SIZE=2]="CODE_SIZE",t[t.LITE_RUNTIME=3]="LITE_RUNTIME"})(Ss||(Ss={}));var Rs;(function(t){t[t.STRING=0]="STRING",t[t.CORD=1]="CORD",t[t.STRING_PIECE=2]="STRING_PIECE"})(Rs||(Rs={}));var Es;(function(t){t[t.JS_NORMAL=0]="JS_NORMAL",t[t.JS_STRING=1]="JS_STRING",t[t.JS_NUMBER=2]="JS_NUMBER"})(Es||(Es={}));var Ts;(function(t){t[t.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",t[t.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",t[t.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(Ts||(Ts={}));var ws;(function(t){t[t.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",t[t.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",t[t.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_EXTENSION_RANGE",t[t.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",t[t.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",t[t.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",t[t.TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",t[t.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",t[t.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",t[t.TARGET_TYPE_METHOD=9]="TARGET_TYPE_METHOD"})(ws||(ws={}));var xs;(function(t){t[t.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",t[t.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",t[t.IDEMPOTENT=2]="IDEMPOTENT"})(xs||(xs={}));var Ns;(function(t){t[t.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",t[t.EXPORT_ALL=1]="EXPORT_ALL",t[t.EXPORT_TOP_LEVEL=2]="EXPORT_TOP_LEVEL",t[t.LOCAL_ALL=3]="LOCAL_ALL",t[t.STRICT=4]="STRICT"})(Ns||(Ns={}));var Os;(function(t){t[t.PROTO_LIMITS_UNKNOWN=0]="PROTO_LIMITS_UNKNOWN",t[t.LEGACY_NO_EXPLICIT_LIMITS=1]="LEGACY_NO_EXPLICIT_LIMITS",t[t.PROTO_LIMITS2026=2]="PROTO_LIMITS2026"})(Os||(Os={}));var Is;(function(t){t[t.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",t[t.EXPLICIT=1]="EXPLICIT",t[t.IMPLICIT=2]="IMPLICIT",t[t.LEGACY_REQUIRED=3]="LEGACY_REQUIRED"})(Is||(Is={}));var As;(function(t){t[t.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",t[t.OPEN=1]="OPEN",t[t.CLOSED=2]="CLOSED"})(As||(As={}));var Ps;(function(t){t[t.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",t[t.PACKED=1]="PACKED",t[t.EXPANDED=2]="EXPANDED"})(Ps||(Ps={}));var Ls;(function(t){t[t.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",t[t.VERIFY=2]="VERIFY",t[t.NONE=3]="NONE"})(Ls||(Ls={}));var Ds;(function(t){t[t.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",t[t.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",t[t.DELIMITED=2]="DELIMITED"})(Ds||(Ds={}));var Cs;(function(t){t[t.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",t[t.ALLOW=1]="ALLOW",t[t.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(Cs||(Cs={}));var Ms;(function(t){t[t.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",t[t.STYLE2024=1]="STYLE2024",t[t.STYLE_LEGACY=2]="STYLE_LEGACY",t[t.STYLE2026=3]="STYLE2026"})(Ms||(Ms={}));var Gs;(function(t){t[t.NONE=0]="NONE",t[t.SET=1]="SET",t[t.ALIAS=2]="ALIAS"})(Gs||(Gs={}));var Bs;(function(t){t[t.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",t[t.EDITION_LEGACY=900]="EDITION_LEGACY",t[t.EDITION_PROTO2=998]="EDITION_PROTO2",t[t.EDITION_PROTO3=999]="EDITION_PROTO3",t[t.EDITION_2023=1e3]="EDITION_2023",t[t.EDITION_2024=1001]="EDITION_2024",t[t.EDITION_2026=1002]="EDITION_2026",t[t.EDITION_UNSTABLE=9999]="EDITION_UNSTABLE",t[t.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",t[t.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",t[t.EDITION_99997_TEST_ONLY=99997]="EDITION_99997_TEST_ONLY",t[t.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",t[t.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",t[t.EDITION_MAX=2147483647]="EDITION_MAX"})(Bs||(Bs={}));var Fs;(function(t){t[t.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",t[t.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",t[t.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(Fs||(Fs={}));var we=class extends Error{constructor(e,n,u="FieldValueInvalidError"){super(n),this.name=u,this.field=()=>e}};function Qt(t,e){return t!==null&&typeof t=="object"&&"$typeName"in t&&typeof t.$typeName=="string"?e===void 0?!0:e.typeName===t.$typeName:!1}function Be(t){return t!==null&&typeof t=="object"&&!Array.isArray(t)}function Zt(t,e){var n,u,o,a;if(Be(t)&&Re in t&&"add"in t&&"field"in t&&typeof t.field=="function"){if(e!==void 0){let s=e,i=t.field();return s.listKind==i.listKind&&s.scalar===i.scalar&&((n=s.message)===null||n===void 0?void 0:n.typeName)===((u=i.message)===null||u===void 0?void 0:u.typeName)&&((o=s.enum)===null||o===void 0?void 0:o.typeName)===((a=i.enum)===null||a===void 0?void 0:a.typeName)}return!0}return!1}function Jt(t,e){var n,u,o,a;if(Be(t)&&Re in t&&"has"in t&&"field"in t&&typeof t.field=="function"){if(e!==void 0){let s=e,i=t.field();return s.mapKey===i.mapKey&&s.mapKind==i.mapKind&&s.scalar===i.scalar&&((n=s.message)===null||n===void 0?void 0:n.typeName)===((u=i.message)===null||u===void 0?void 0:u.typeName)&&((o=s.enum)===null||o===void 0?void 0:o.typeName)===((a=i.enum)===null||a===void 0?void 0:a.typeName)}return!0}return!1}function en(t,e){return Be(t)&&Re in t&&"desc"in t&&Be(t.desc)&&t.desc.kind==="message"&&(e===void 0||t.desc.typeName==e.typeName)}function qs(t){return Hs(t.$typeName)}function R0(t){let e=t.fields[0];return Hs(t.typeName)&&e!==void 0&&e.fieldKind=="scalar"&&e.name=="value"&&e.number==1}var vd=new Set(["google.protobuf.DoubleValue","google.protobuf.FloatValue","google.protobuf.Int64Value","google.protobuf.UInt64Value","google.protobuf.Int32Value","google.protobuf.UInt32Value","google.protobuf.BoolValue","google.protobuf.StringValue","google.protobuf.BytesValue"]);function Hs(t){return vd.has(t)}var Sd=999,Rd=998,Ys=2;function q(t,e){return Qt(e,t)?e:Vs(t)(e)}var Ks=new WeakMap;function Vs(t){let e=Ks.get(t);return e===void 0&&(e=Ed(t),Ks.set(t,e)),e}var Wo=0,Ws=1,zs=2,$s=3;function Ed(t){let e=t.typeName,{properties:n,prototype:u}=Td(t);return o=>{let a;u!==void 0?(a=Object.create(u),a.$typeName=e):a={$typeName:e};for(let s=0;s<n.length;s++){let i=n[s],c=i.name,l=o?.[c];switch(i.kind){case Wo:l!=null?a[c]=i.convert!==void 0?i.convert(l):l:i.constant!==void 0&&(a[c]=i.constant);break;case Ws:a[c]=i.convert!==void 0&&Array.isArray(l)?l.map(i.convert):l??[];break;case zs:if(i.convert===void 0||!Be(l))a[c]=l??{};else{let m={},y=Object.keys(l);for(let d=0;d<y.length;d++)r0(m,y[d],i.convert(l[y[d]]));a[c]=m}break;case $s:{let m=l;if(m?.case!=null){let y=i.convert.get(m.case);if(y!==void 0){a[c]={case:m.case,value:y(m.value)};break}}a[c]={case:void 0};break}}}return a}}function Td(t){var e,n;let u=[],o={},a=xd(t);for(let s of t.members){let i=s.localName;if(s.kind=="oneof"){u.push({name:i,kind:$s,constant:void 0,convert:wd(s)});continue}switch(s.fieldKind){case"message":{u.push({name:i,kind:Wo,constant:void 0,convert:Vn(s)});break}case"list":{u.push({name:i,kind:Ws,constant:void 0,convert:s.listKind=="message"?(e=Vn(s))!==null&&e!==void 0?e:(c=>c):s.scalar==b.BYTES?tn:void 0});break}case"map":{u.push({name:i,kind:zs,constant:void 0,convert:s.mapKind=="message"?(n=Vn(s))!==null&&n!==void 0?n:(c=>c):s.scalar==b.BYTES?tn:void 0});break}default:{let c=Nd(s);u.push({name:i,kind:Wo,constant:s.presence==Ys?c:void 0,convert:s.fieldKind=="scalar"&&s.scalar==b.BYTES?tn:void 0}),a&&(o[i]=c);break}}}return{properties:u,prototype:a?o:void 0}}function wd(t){let e=new Map;for(let n of t.fields){let u;n.fieldKind=="message"?u=Vn(n):n.fieldKind=="scalar"&&n.scalar==b.BYTES&&(u=tn),e.set(n.localName,u??(o=>o))}return e}function Vn(t){if(t.fieldKind=="message"&&!t.oneof&&R0(t.message))return t.message.fields[0].scalar==b.BYTES?tn:void 0;if(t.message.typeName=="google.protobuf.Struct"&&t.parent.typeName!=="google.protobuf.Value")return;let e=t.message,n;return u=>!Be(u)||Qt(u,e)?u:(n??(n=Vs(e)),n(u))}function tn(t){return Array.isArray(t)?new Uint8Array(t):t}function xd(t){switch(t.file.edition){case Sd:return!1;case Rd:return!0;default:return t.fields.some(e=>e.presence!=Ys&&e.fieldKind!="message"&&!e.oneof)}}function Nd(t){let e=t.getDefaultValue();return e!==void 0?t.fieldKind=="scalar"&&t.longAsString?e.toString():e:t.fieldKind=="scalar"?Me(t.scalar,t.longAsString):t.enum.values[0].number}var Od=0;function E0(t){if(Id(t))return{toMessage:n=>Wn(n),toLocal:n=>zn(n)};if(t.fieldKind=="message"&&!t.oneof&&R0(t.message)){let n=t.message,u=n.fields[0].localName;return{toMessage:o=>{let a=q(n);return o!==void 0&&(a[u]=o),a},toLocal:o=>o[u]}}let e=t.message;return{toMessage:n=>n===void 0?q(e):n,toLocal:n=>n}}function Id(t){return t.message.typeName=="google.protobuf.Struct"&&t.parent.typeName!="google.protobuf.Value"}function Wn(t){let e={$typeName:"google.protobuf.Struct",fields:{}};if(Be(t))for(let n of Object.keys(t))r0(e.fields,n,Xs(t[n]));return e}function zn(t){let e={};for(let n of Object.keys(t.fields))r0(e,n,js(t.fields[n]));return e}function js(t){switch(t.kind.case){case"structValue":return zn(t.kind.value);case"listValue":return t.kind.value.values.map(js);case"nullValue":case void 0:return null;default:return t.kind.value}}function Xs(t){let e={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof t){case"number":e.kind={case:"numberValue",value:t};break;case"string":e.kind={case:"stringValue",value:t};break;case"boolean":e.kind={case:"boolValue",value:t};break;case"object":if(t===null)e.kind={case:"nullValue",value:Od};else if(Array.isArray(t)){let n={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(t))for(let u of t)n.values.push(Xs(u));e.kind={case:"listValue",value:n}}else e.kind={case:"structValue",value:Wn(t)};break}return e}function zo(t){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},t),{depth:0})}function xe(t,e,n){let u=q(t);return $o(t).read(u,new s0(e),zo(n),e.byteLength),u}var Qs=new WeakMap;function $o(t){let e=Qs.get(t);return e===void 0&&(e=Ad(t)),e}function Ad(t){let e=String(t),n=new Map,u={read:Pd(e,n),readGroup:Ld(e,n)};Qs.set(t,u);for(let o of t.fields)n.set(o.number,Js(o));return u}function Pd(t,e){return(n,u,o,a)=>{var s;if(++o.depth>o.recursionLimit)throw new Error(`cannot decode ${t} from binary: maximum recursion depth of ${o.recursionLimit} reached`);let i=u.pos+a,c=(s=n.$unknown)!==null&&s!==void 0?s:[];for(;u.pos<i;){let[l,m]=u.tag(),y=e.get(l);if(y===void 0){let d=u.skip(m,l,o.recursionLimit-o.depth);o.readUnknownFields&&c.push({no:l,wireType:m,data:d});continue}y(n,u,o,m)}c.length>0&&(n.$unknown=c),o.depth--}}function Ld(t,e){return(n,u,o,a)=>{var s;if(++o.depth>o.recursionLimit)throw new Error(`cannot decode ${t} from binary: maximum recursion depth of ${o.recursionLimit} reached`);let i,c,l=(s=n.$unknown)!==null&&s!==void 0?s:[];for(;u.pos<u.len&&([i,c]=u.tag(),c!=K.EndGroup);){let m=e.get(i);if(m===void 0){let y=u.skip(c,i,o.recursionLimit-o.depth);o.readUnknownFields&&l.push({no:i,wireType:c,data:y});continue}m(n,u,o,c)}if(c!=K.EndGroup||i!==a)throw new Error("invalid end group tag");l.length>0&&(n.$unknown=l),o.depth--}}function Zs(t,e,n,u,o){Js(n)(t[Re],e,o,u)}function Js(t){switch(t.fieldKind){case"scalar":return Dd(t);case"enum":return Cd(t);case"message":return Md(t);case"list":return Gd(t);case"map":return Bd(t)}}function Dd(t){let e=$n(t.scalar,t.utf8Validation,t.longAsString),n=t.localName;if(t.oneof){let u=t.oneof.localName;return(o,a)=>{o[u]={case:n,value:e(a)}}}return(u,o)=>{u[n]=e(o)}}function Cd(t){var e;let n=t.localName,u=(e=t.oneof)===null||e===void 0?void 0:e.localName;if(t.enum.open)return u!==void 0?(s,i)=>{s[u]={case:n,value:i.int32()}}:(s,i)=>{s[n]=i.int32()};let o=t.enum.values,a=t.number;return(s,i,c,l)=>{var m;let y=i.int32();if(o.some(d=>d.number===y))u!==void 0?s[u]={case:n,value:y}:s[n]=y;else if(c.readUnknownFields){let d=[];Vr(y,d);let f=(m=s.$unknown)!==null&&m!==void 0?m:[];f.push({no:a,wireType:l,data:new Uint8Array(d)}),s.$unknown=f}}}function Md(t){let e=t.localName,{toMessage:n,toLocal:u}=E0(t),o=ei(t);if(t.oneof){let a=t.oneof.localName;return(s,i,c)=>{let l=s[a],m=n(l.case===e?l.value:void 0);o(m,i,c),s[a]={case:e,value:u(m)}}}return(a,s,i)=>{let c=n(a[e]);o(c,s,i),a[e]=u(c)}}function ei(t){let e=$o(t.message);if(t.delimitedEncoding){let n=t.number;return(u,o,a)=>e.readGroup(u,o,a,n)}return(n,u,o)=>e.read(n,u,o,u.uint32())}function Gd(t){let e=t.localName;if(t.listKind=="message"){let{toMessage:s,toLocal:i}=E0(t),c=ei(t);return(l,m,y)=>{let d=s(void 0);c(d,m,y),l[e].push(i(d))}}let n=t.listKind=="enum"?b.INT32:t.scalar,u=t.listKind=="scalar"?t.longAsString:!1,o=$n(n,t.utf8Validation,u),a=n!=b.STRING&&n!=b.BYTES;return(s,i,c,l)=>{let m=s[e];if(l==K.LengthDelimited&&a){let y=i.uint32()+i.pos;for(;i.pos<y;)m.push(o(i))}else m.push(o(i))}}function Bd(t){let e=t.localName,n=$n(t.mapKey,t.utf8Validation,!1),u=Me(t.mapKey,!1),o,a;switch(t.mapKind){case"scalar":{let s=t.scalar,i=$n(s,t.utf8Validation,!1);if(o=c=>i(c),s==b.BYTES)a=()=>new Uint8Array(0);else{let c=Me(s,!1);a=()=>c}break}case"enum":{let s=t.enum.values[0].number;o=i=>i.int32(),a=()=>s;break}case"message":{let{toMessage:s,toLocal:i}=E0(t),c=$o(t.message).read;o=(l,m,y)=>{let d=s(y);return c(d,l,m,l.uint32()),i(d)},a=()=>i(s(void 0));break}}return(s,i,c)=>{let l=s[e],m,y,d=i.uint32(),f=i.pos+d;for(;i.pos<f;){let[g,_]=i.tag();switch(g){case 1:m=n(i);break;case 2:y=o(i,c,y);break;default:i.skip(_,g,c.recursionLimit-c.depth)}}m===void 0&&(m=u),y===void 0&&(y=a()),r0(l,m,y)}}function $n(t,e,n){switch(t){case b.STRING:return u=>u.string(e);case b.BOOL:return u=>u.bool();case b.DOUBLE:return u=>u.double();case b.FLOAT:return u=>u.float();case b.INT32:return u=>u.int32();case b.INT64:return n?u=>String(u.int64()):u=>u.int64();case b.UINT64:return n?u=>String(u.uint64()):u=>u.uint64();case b.FIXED64:return n?u=>String(u.fixed64()):u=>u.fixed64();case b.BYTES:return u=>u.bytes();case b.FIXED32:return u=>u.fixed32();case b.SFIXED32:return u=>u.sfixed32();case b.SFIXED64:return n?u=>String(u.sfixed64()):u=>u.sfixed64();case b.SINT64:return n?u=>String(u.sint64()):u=>u.sint64();case b.UINT32:return u=>u.uint32();case b.SINT32:return u=>u.sint32()}}function O(t,e){var n;let u=xe(Us,Un(t));return u.messageType.forEach(Vt),u.dependency=(n=e?.map(a=>a.proto.name))!==null&&n!==void 0?n:[],Kn(u,a=>e?.find(s=>s.proto.name===a)).getFile(u.name)}var me=O("Ch9nb29nbGUvcHJvdG9idWYvdGltZXN0YW1wLnByb3RvEg9nb29nbGUucHJvdG9idWYiKwoJVGltZXN0YW1wEg8KB3NlY29uZHMYASABKAMSDQoFbmFub3MYAiABKAVChQEKE2NvbS5nb29nbGUucHJvdG9idWZCDlRpbWVzdGFtcFByb3RvUAFaMmdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3RpbWVzdGFtcHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),ti=C(me,0);function l0(t){return jo(t.getTime())}function Fe(t){return new Date(kt(t))}function jo(t){let e=Math.floor(t/1e3);return q(ti,{seconds:B.parse(e),nanos:(t-e*1e3)*1e6})}function kt(t){return Number(t.seconds)*1e3+Math.round(t.nanos/1e6)}var Fd=2,Ud=3,ni={writeUnknownFields:!0};function qd(t){return t?Object.assign(Object.assign({},ni),t):ni}function c0(t,e,n){let u=new $t;return Xo(t)(u,qd(n),e),u.finish()}var ui=new WeakMap;function Xo(t){let e=ui.get(t);return e===void 0&&(e=Hd(t)),e}function Hd(t){let e=t.typeName,n=t.fields.concat().sort((s,i)=>s.number-i.number),u=n[0],o=[],a=(s,i,c)=>{if(c.$typeName!==e&&u!==void 0)throw new we(u,`cannot use ${u} with message ${c.$typeName}`,"ForeignFieldError");for(let m=0;m<o.length;m++)o[m](s,i,c);let l=c.$unknown;if(l!==void 0&&i.writeUnknownFields)for(let m=0;m<l.length;m++){let{no:y,wireType:d,data:f}=l[m];s.tag(y,d).raw(f)}};ui.set(t,a);for(let s of n)o.push(Kd(s));return a}function Kd(t){switch(t.fieldKind){case"message":case"scalar":case"enum":return Yd(t);case"list":return Wd(t);case"map":return zd(t)}}function Yd(t){let e=Vd(t),n=t.localName;if(t.oneof){let u=t.oneof.localName;return(o,a,s)=>{let i=s[u];i.case===n&&e(o,a,i.value)}}if(t.presence!=Fd){let u=t.presence==Ud?`cannot encode ${t} to binary: required field not set`:void 0;return(o,a,s)=>{let i=s[n];if(i!==void 0&&Object.prototype.hasOwnProperty.call(s,n))e(o,a,i);else if(u!==void 0)throw new Error(u)}}if(t.fieldKind=="enum"){let u=t.enum.values[0].number;return(o,a,s)=>{let i=s[n];i!==u&&e(o,a,i)}}switch(t.scalar){case b.BOOL:return(u,o,a)=>{let s=a[n];s!==!1&&e(u,o,s)};case b.STRING:return(u,o,a)=>{let s=a[n];s!==""&&e(u,o,s)};case b.BYTES:return(u,o,a)=>{let s=a[n];(!(s instanceof Uint8Array)||s.byteLength>0)&&e(u,o,s)};case b.DOUBLE:case b.FLOAT:return(u,o,a)=>{let s=a[n];Object.is(s,0)||e(u,o,s)};default:return(u,o,a)=>{let s=a[n];s!=0&&e(u,o,s)}}}function Vd(t){switch(t.fieldKind){case"message":{let{toMessage:e}=E0(t),n=oi(t);return(u,o,a)=>{n(u,o,e(a))}}case"scalar":case"enum":{let e=t.fieldKind=="enum"?b.INT32:t.scalar,n=t.number,u=Xn(e),o=jn(e,t.parent.typeName,t.name);return(a,s,i)=>{a.tag(n,u),o(a,i)}}}}function Wd(t){let e=t.localName,n=t.number;switch(t.listKind){case"message":{let{toMessage:u}=E0(t),o=oi(t);return(a,s,i)=>{let c=i[e];for(let l=0;l<c.length;l++)o(a,s,u(c[l]))}}case"scalar":case"enum":{let u=t.listKind=="enum"?b.INT32:t.scalar,o=jn(u,t.parent.typeName,t.name);if(t.packed)return(s,i,c)=>{let l=c[e];if(l.length!=0){s.tag(n,K.LengthDelimited).fork();for(let m=0;m<l.length;m++)o(s,l[m]);s.join()}};let a=Xn(u);return(s,i,c)=>{let l=c[e];for(let m=0;m<l.length;m++)s.tag(n,a),o(s,l[m])}}}}function zd(t){let e=t.localName,n=t.number,u=$d(t);if(t.mapKind=="message"){let{toMessage:i}=E0(t),c=Xo(t.message);return(l,m,y)=>{let d=y[e],f=Object.keys(d);for(let g=0;g<f.length;g++){let _=f[g];l.tag(n,K.LengthDelimited).fork(),u(l,_),l.tag(2,K.LengthDelimited).fork(),c(l,m,i(d[_])),l.join(),l.join()}}}let o=t.mapKind=="enum"?b.INT32:t.scalar,a=Xn(o),s=jn(o,t.parent.typeName,t.name);return(i,c,l)=>{let m=l[e],y=Object.keys(m);for(let d=0;d<y.length;d++){let f=y[d];i.tag(n,K.LengthDelimited).fork(),u(i,f),i.tag(2,a),s(i,m[f]),i.join()}}}function $d(t){let e=Xn(t.mapKey),n=jn(t.mapKey,t.parent.typeName,t.name),u=jd(t.mapKey);return(o,a)=>{o.tag(1,e),n(o,u(a))}}function jd(t){switch(t){case b.STRING:return e=>e;case b.BOOL:return e=>e==="true"?!0:e==="false"?!1:e;case b.UINT64:case b.FIXED64:return e=>{try{return B.uParse(e)}catch{return e}};case b.INT64:case b.SFIXED64:case b.SINT64:return e=>{try{return B.parse(e)}catch{return e}};default:return e=>{let n=Number.parseInt(e);return Number.isFinite(n)?n:e}}}function jn(t,e,n){let u=Xd(t);return(o,a)=>{try{u(o,a)}catch(s){throw s instanceof Error?new Error(`cannot encode field ${e}.${n} to binary: ${s.message}`):s}}}function Xd(t){switch(t){case b.STRING:return(e,n)=>e.string(n);case b.BOOL:return(e,n)=>e.bool(n);case b.DOUBLE:return(e,n)=>e.double(n);case b.FLOAT:return(e,n)=>e.float(n);case b.INT32:return(e,n)=>e.int32(n);case b.INT64:return(e,n)=>e.int64(n);case b.UINT64:return(e,n)=>e.uint64(n);case b.FIXED64:return(e,n)=>e.fixed64(n);case b.BYTES:return(e,n)=>e.bytes(n);case b.FIXED32:return(e,n)=>e.fixed32(n);case b.SFIXED32:return(e,n)=>e.sfixed32(n);case b.SFIXED64:return(e,n)=>e.sfixed64(n);case b.SINT64:return(e,n)=>e.sint64(n);case b.UINT32:return(e,n)=>e.uint32(n);case b.SINT32:return(e,n)=>e.sint32(n)}}function oi(t){let e=t.number,n=Xo(t.message);return t.delimitedEncoding?(u,o,a)=>{u.tag(e,K.StartGroup),n(u,o,a),u.tag(e,K.EndGroup)}:(u,o,a)=>{u.tag(e,K.LengthDelimited).fork(),n(u,o,a),u.join()}}function Xn(t){switch(t){case b.BYTES:case b.STRING:return K.LengthDelimited;case b.DOUBLE:case b.FIXED64:case b.SFIXED64:return K.Bit64;case b.FIXED32:case b.SFIXED32:case b.FLOAT:return K.Bit32;default:return K.Varint}}function Zd(t,e){if(t.typeUrl==="")return!1;let n=typeof e=="string"?e:e.typeName,u=ai(t.typeUrl);return n===u}function Qo(t,e){if(t.typeUrl==="")return;let n=e.kind=="message"?e:e.getMessage(ai(t.typeUrl));if(!(!n||!Zd(t,n)))return xe(n,t.value)}function ai(t){let e=t.lastIndexOf("/"),n=e>=0?t.substring(e+1):t;if(!n.length)throw new Error(`invalid type url: ${t}`);return n}var L=t=>Fr(Uint8Array.from(t,e=>e.charCodeAt(0)));function ri(t,e){let n=t.fieldKind=="list"?Zt(e,t):t.fieldKind=="map"?Jt(e,t):ea(t,e);if(n===!0)return;let u;switch(t.fieldKind){case"list":u=`expected ${li(t)}, got ${Zn(e)}`;break;case"map":u=`expected ${ci(t)}, got ${Zn(e)}`;break;default:u=Qn(t,e,n)}return new we(t,u)}function Jo(t,e,n){let u=ea(t,n);if(u!==!0)return new we(t,`list item #${e+1}: ${Qn(t,n,u)}`)}function si(t,e,n){let u=Zo(t.mapKey)(e);if(u!==!0)return new we(t,`invalid map key: ${Qn({scalar:t.mapKey},e,u)}`);let o=ea(t,n);if(o!==!0)return new we(t,`map entry ${Zn(e)}: ${Qn(t,n,o)}`)}function ea(t,e){return t.scalar!==void 0?Zo(t.scalar)(e):t.enum!==void 0?t.enum.open?Zo(b.INT32)(e):t.enum.values.some(n=>n.number===e):en(e,t.message)}function Zo(t){switch(t){case b.DOUBLE:return e=>typeof e=="number";case b.FLOAT:return e=>typeof e!="number"?!1:!Number.isFinite(Math.fround(e))&&Number.isFinite(e)?`${e.toFixed()} out of range`:!0;case b.INT32:case b.SFIXED32:case b.SINT32:return e=>typeof e!="number"||!Number.isInteger(e)?!1:e>Fo||e<Uo?`${e.toFixed()} out of range`:!0;case b.FIXED32:case b.UINT32:return e=>typeof e!="number"||!Number.isInteger(e)?!1:e>Bo||e<0?`${e.toFixed()} out of range`:!0;case b.BOOL:return e=>typeof e=="boolean";case b.STRING:return e=>typeof e!="string"?!1:Wt().checkUtf8(e)||"invalid UTF8";case b.BYTES:return e=>e instanceof Uint8Array;case b.INT64:case b.SFIXED64:case b.SINT64:return e=>{if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return B.parse(e),!0}catch{return`${e} out of range`}return!1};case b.FIXED64:case b.UINT64:return e=>{if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return B.uParse(e),!0}catch{return`${e} out of range`}return!1}}}function Qn(t,e,n){return n=typeof n=="string"?`: ${n}`:`, got ${Zn(e)}`,t.scalar!==void 0?`expected ${Jd(t.scalar)}`+n:t.enum!==void 0?`expected ${t.enum.toString()}`+n:`expected ${ii(t.message)}`+n}function Zn(t){switch(typeof t){case"object":return t===null?"null":t instanceof Uint8Array?`Uint8Array(${t.length})`:Array.isArray(t)?`Array(${t.length})`:Zt(t)?li(t.field()):Jt(t)?ci(t.field()):en(t)?ii(t.desc):Qt(t)?`message ${t.$typeName}`:"object";case"string":return t.length>30?"string":`"${t.split('"').join('\\"')}"`;case"boolean":return String(t);case"number":return String(t);case"bigint":return String(t)+"n";default:return typeof t}}function ii(t){return`ReflectMessage (${t.typeName})`}function li(t){switch(t.listKind){case"message":return`ReflectList (${t.message.toString()})`;case"enum":return`ReflectList (${t.enum.toString()})`;case"scalar":return`ReflectList (${b[t.scalar]})`}}function ci(t){switch(t.mapKind){case"message":return`ReflectMap (${b[t.mapKey]}, ${t.message.toString()})`;case"enum":return`ReflectMap (${b[t.mapKey]}, ${t.enum.toString()})`;case"scalar":return`ReflectMap (${b[t.mapKey]}, ${b[t.scalar]})`}}function Jd(t){switch(t){case b.STRING:return"string";case b.BOOL:return"boolean";case b.INT64:case b.SINT64:case b.SFIXED64:return"bigint (int64)";case b.UINT64:case b.FIXED64:return"bigint (uint64)";case b.BYTES:return"Uint8Array";case b.DOUBLE:return"number (float64)";case b.FLOAT:return"number (float32)";case b.FIXED32:case b.UINT32:return"number (uint32)";case b.INT32:case b.SFIXED32:case b.SINT32:return"number (int32)"}}function un(t,e,n=!0){return new eu(t,e,n)}var di=new WeakMap,eu=class{get sortedFields(){let e=di.get(this.desc);if(e)return e;let n=this.desc.fields.concat().sort((u,o)=>u.number-o.number);return di.set(this.desc,n),n}constructor(e,n,u=!0){this.lists=new Map,this.maps=new Map,this.check=u,this.desc=e,this.message=this[Re]=n??q(e),this.fields=e.fields,this.oneofs=e.oneofs,this.members=e.members}findNumber(e){return this._fieldsByNumber||(this._fieldsByNumber=new Map(this.desc.fields.map(n=>[n.number,n]))),this._fieldsByNumber.get(e)}oneofCase(e){return nn(this.message,e),Qr(this.message,e)}isSet(e){return nn(this.message,e),Zr(this.message,e)}clear(e){nn(this.message,e),ns(this.message,e)}get(e){nn(this.message,e);let n=Jr(this.message,e);switch(e.fieldKind){case"list":let u=this.lists.get(e);return(!u||u[Re]!==n)&&this.lists.set(e,u=new ua(e,n,this.check)),u;case"map":let o=this.maps.get(e);return(!o||o[Re]!==n)&&this.maps.set(e,o=new oa(e,n,this.check)),o;case"message":return ra(e,n,this.check);case"scalar":return n===void 0?Me(e.scalar,!1):sa(e,n);case"enum":return n??e.enum.values[0].number}}set(e,n){if(nn(this.message,e),this.check){let o=ri(e,n);if(o)throw o}let u;e.fieldKind=="message"?u=aa(e,n):Jt(n)||Zt(n)?u=n[Re]:u=ia(e,n),es(this.message,e,u)}getUnknown(){return this.message.$unknown}setUnknown(e){this.message.$unknown=e}};function nn(t,e){if(e.parent.typeName!==t.$typeName)throw new we(e,`cannot use ${e.toString()} with message ${t.$typeName}`,"ForeignFieldError")}var ua=class{field(){return this._field}get size(){return this._arr.length}constructor(e,n,u){this._field=e,this._arr=this[Re]=n,this.check=u}get(e){let n=this._arr[e];return n===void 0?void 0:ta(this._field,n,this.check)}set(e,n){if(e<0||e>=this._arr.length)throw new we(this._field,`list item #${e+1}: out of range`);if(this.check){let u=Jo(this._field,e,n);if(u)throw u}this._arr[e]=mi(this._field,n)}add(e){if(this.check){let n=Jo(this._field,this._arr.length,e);if(n)throw n}this._arr.push(mi(this._field,e))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let e of this._arr)yield ta(this._field,e,this.check)}*entries(){for(let e=0;e<this._arr.length;e++)yield[e,ta(this._field,this._arr[e],this.check)]}};var oa=class{constructor(e,n,u=!0){this.obj=this[Re]=n??{},this.check=u,this._field=e}field(){return this._field}set(e,n){if(this.check){let u=si(this._field,e,n);if(u)throw u}return r0(this.obj,Jn(e),em(this._field,n)),this}delete(e){let n=Jn(e),u=Object.prototype.hasOwnProperty.call(this.obj,n);return u&&delete this.obj[n],u}clear(){for(let e of Object.keys(this.obj))delete this.obj[e]}get(e){let n=ts(this.obj,Jn(e));return n!==void 0&&(n=na(this._field,n,this.check)),n}has(e){return Object.prototype.hasOwnProperty.call(this.obj,Jn(e))}*keys(){for(let e of Object.keys(this.obj))yield pi(e,this._field.mapKey)}*entries(){for(let e of Object.entries(this.obj))yield[pi(e[0],this._field.mapKey),na(this._field,e[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let e of Object.values(this.obj))yield na(this._field,e,this.check)}forEach(e,n){for(let u of this.entries())e.call(n,u[1],u[0],this)}};function aa(t,e){return en(e)?qs(e.message)&&!t.oneof&&t.fieldKind=="message"?e.message.value:e.desc.typeName=="google.protobuf.Struct"&&t.parent.typeName!="google.protobuf.Value"?zn(e.message):e.message:e}function ra(t,e,n){return e!==void 0&&(R0(t.message)&&!t.oneof&&t.fieldKind=="message"?e={$typeName:t.message.typeName,value:sa(t.message.fields[0],e)}:t.message.typeName=="google.protobuf.Struct"&&t.parent.typeName!="google.protobuf.Value"&&Be(e)&&(e=Wn(e))),new eu(t.message,e,n)}function mi(t,e){return t.listKind=="message"?aa(t,e):ia(t,e)}function ta(t,e,n){return t.listKind=="message"?ra(t,e,n):sa(t,e)}function em(t,e){return t.mapKind=="message"?aa(t,e):ia(t,e)}function na(t,e,n){return t.mapKind=="message"?ra(t,e,n):e}function Jn(t){return typeof t=="string"||typeof t=="number"?t:String(t)}function pi(t,e){switch(e){case b.STRING:return t;case b.INT32:case b.FIXED32:case b.UINT32:case b.SFIXED32:case b.SINT32:{let n=Number.parseInt(t);if(Number.isFinite(n))return n;break}case b.BOOL:switch(t){case"true":return!0;case"false":return!1}break;case b.UINT64:case b.FIXED64:try{return B.uParse(t)}catch{}break;default:try{return B.parse(t)}catch{}break}return t}function sa(t,e){switch(t.scalar){case b.INT64:case b.SFIXED64:case b.SINT64:"longAsString"in t&&t.longAsString&&typeof e=="string"&&(e=B.parse(e));break;case b.FIXED64:case b.UINT64:"longAsString"in t&&t.longAsString&&typeof e=="string"&&(e=B.uParse(e));break}return e}function ia(t,e){switch(t.scalar){case b.INT64:case b.SFIXED64:case b.SINT64:"longAsString"in t&&t.longAsString?e=String(e):(typeof e=="string"||typeof e=="number")&&(e=B.parse(e));break;case b.FIXED64:case b.UINT64:"longAsString"in t&&t.longAsString?e=String(e):(typeof e=="string"||typeof e=="number")&&(e=B.uParse(e));break}return e}function Xe(t,e,...n){if(n.length>0)throw new Error;return t.services[e]}var tu=O(L(`
okey101/v1/errors.proto
okey101.v1"\x93
	ErrorInfo
reason (	
domain (	5
\bmetadata (\v2#.okey101.v1.ErrorInfo.MetadataEntry/
\rMetadataEntry\v
key (	\r
value (	:8"\x9F
\vErrorStatus\f
code (
\x07message (	/
\x07details (\v2.okey101.v1.ErrorStatus.Detail@
Detail
\btype_url (	$
value (\v2.okey101.v1.ErrorInfo*\xD0
\vErrorReason
ERROR_REASON_UNSPECIFIED\0
ERROR_REASON_INVALID_FIELD\xAD#
ERROR_REASON_MALFORMED_REQUEST\xAE 
\x1BERROR_REASON_TOO_MANY_MOVES\xAF#
ERROR_REASON_MOVE_MUST_BE_LAST\xB0"
ERROR_REASON_NAME_NOT_ALLOWED\xB1 
\x1BERROR_REASON_GAME_NOT_FOUND\xF5!
ERROR_REASON_TABLE_NOT_FOUND\xF6"
ERROR_REASON_PLAYER_NOT_FOUND\xF7!
ERROR_REASON_SALON_NOT_FOUND\xF8"
ERROR_REASON_SEASON_NOT_FOUND\xF9*
%ERROR_REASON_FRIEND_REQUEST_NOT_FOUND\xFA%
 ERROR_REASON_CHAT_LINE_NOT_FOUND\x88"
ERROR_REASON_REPORT_NOT_FOUND\x89%
 ERROR_REASON_ADMISSION_NOT_FOUND\x8A
ERROR_REASON_KEY_NOT_FOUND\x8B
ERROR_REASON_NAME_TAKEN\xD9#
ERROR_REASON_EXTERNAL_ID_TAKEN\xEC!
ERROR_REASON_REFERENCE_TAKEN\xED 
\x1BERROR_REASON_KEY_NAME_TAKEN\xEE
ERROR_REASON_NOT_SEATED\xBD
ERROR_REASON_NOT_HOST\xBE&
!ERROR_REASON_SPECTATORS_FORBIDDEN\xBF$
ERROR_REASON_REMOVED_FROM_TABLE\xC0!
ERROR_REASON_CHAT_RESTRICTED\xC1!
ERROR_REASON_BLOCKED_BY_HOST\xC2!
ERROR_REASON_QUICK_PLAY_ONLY\xC3
ERROR_REASON_NOT_FRIENDS\xC4
ERROR_REASON_PLAYER_BANNED\xD0
ERROR_REASON_PLAYER_MUTED\xD1"
ERROR_REASON_SIGN_IN_DISABLED\xD2
ERROR_REASON_STUDIO_ONLY\xD3
ERROR_REASON_ROLE_TOO_LOW\xD4#
ERROR_REASON_REQUEST_TOO_LARGE\xA1
ERROR_REASON_RATE_LIMITED\xA2"
ERROR_REASON_TOO_MANY_STREAMS\xA3
ERROR_REASON_ENGINE_FULL\xA4%
 ERROR_REASON_TOO_MANY_SPECTATORS\xA5"
ERROR_REASON_TOO_MANY_FRIENDS\xA6!
ERROR_REASON_TOO_MANY_BLOCKS\xA7!
ERROR_REASON_TOO_MANY_SALONS\xB4 
\x1BERROR_REASON_TOO_MANY_GAMES\xB5
ERROR_REASON_NOT_YOUR_TURN\x85\x07\x1B
ERROR_REASON_GAME_OVER\x86\x07
ERROR_REASON_PLAYER_AWAY\x87\x07
ERROR_REASON_GAME_RUNNING\x88\x07 
\x1BERROR_REASON_RECORD_EXPIRED\x89\x07
ERROR_REASON_ROUND_OVER\x8E\x07
ERROR_REASON_MUST_GET_TILE\x8F\x07"
ERROR_REASON_ALREADY_GOT_TILE\x90\x07\x1B
ERROR_REASON_MUST_DRAW\x91\x07
ERROR_REASON_NOTHING_OWED\x92\x07\x1B
ERROR_REASON_TILE_OWED\x93\x07
ERROR_REASON_MELDS_STAGED\x94\x07 
\x1BERROR_REASON_NOTHING_STAGED\x95\x07
ERROR_REASON_MUST_DISCARD\x96\x07"
ERROR_REASON_TILE_NOT_IN_HAND\x97\x07 
\x1BERROR_REASON_MUST_KEEP_TILE\x98\x07\x1B
ERROR_REASON_MELD_SIZE\x99\x07
ERROR_REASON_MIXED_OPENING\x9A\x07
ERROR_REASON_INVALID_MELD\x9B\x07
ERROR_REASON_NOT_OPENED\x9C\x07
ERROR_REASON_PAIRS_ONLY\x9D\x07!
ERROR_REASON_NO_PAIRS_OPENER\x9E\x07
ERROR_REASON_NO_SUCH_MELD\x9F\x07#
ERROR_REASON_TILE_DOES_NOT_FIT\xA0\x07!
ERROR_REASON_NO_OKEY_TO_SWAP\xA1\x07
ERROR_REASON_LAY_OFF_LIMIT\xA2\x07 
\x1BERROR_REASON_GROUP_NOT_FULL\xA3\x07
ERROR_REASON_NOT_ASSISTED\xAC\x07 
\x1BERROR_REASON_NOTHING_TO_LAY\xAD\x07#
ERROR_REASON_OPENING_TOO_SMALL\xAE\x07"
ERROR_REASON_OWED_TILE_UNUSED\xAF\x07 
\x1BERROR_REASON_ALREADY_SEATED\xB6\x07
ERROR_REASON_TABLE_FULL\xB7\x07
ERROR_REASON_SEAT_TAKEN\xB8\x07#
ERROR_REASON_TABLE_NOT_WAITING\xB9\x07$
ERROR_REASON_COMMITMENT_CHANGED\xBA\x07 
\x1BERROR_REASON_ALREADY_PLAYED\xBB\x07
ERROR_REASON_LEAVER_BANNED\xBC\x07$
ERROR_REASON_RATING_OUT_OF_BAND\xBD\x07!
ERROR_REASON_RATING_TOO_HIGH\xBE\x07#
ERROR_REASON_TABLE_NOT_PLAYING\xBF\x07$
ERROR_REASON_ALREADY_REGISTERED\xC0\x07
ERROR_REASON_BOT_SEATED\xC1\x07
ERROR_REASON_NO_PASSWORD\xC2\x07 
\x1BERROR_REASON_START_IS_FINAL\xC3\x07 
\x1BERROR_REASON_PLAYER_BLOCKED\xC4\x07$
ERROR_REASON_ADMISSION_REQUIRED\xC5\x07
ERROR_REASON_RULE_LOCKED\xC6\x07&
!ERROR_REASON_NOT_ALLOWED_IN_SALON\xC7\x07"
ERROR_REASON_NEW_GAMES_PAUSED\xC8\x07 
\x1BERROR_REASON_CLIENT_TOO_OLD\xC9\x07!
ERROR_REASON_GAME_JUST_BEGAN\xCA\x07 
\x1BERROR_REASON_REVEAL_NOT_DUE\xCB\x07 
\x1BERROR_REASON_ADMISSION_USED\xD4\x07 
\x1BERROR_REASON_GAME_NOT_RATED\xD5\x07 
\x1BERROR_REASON_REPORT_CLAIMED\xD6\x07!
ERROR_REASON_REPORT_RESOLVED\xD7\x07%
 ERROR_REASON_SALON_FROM_SETTINGS\xD8\x07 
\x1BERROR_REASON_STALE_SEQUENCE\xE9\x07 
\x1BERROR_REASON_CURSOR_TOO_OLD\xCD\b 
\x1BERROR_REASON_CURSOR_UNKNOWN\xCE\b
ERROR_REASON_INTERNAL\x95

ERROR_REASON_UNAVAILABLE\xF9
!
ERROR_REASON_READER_TOO_SLOW\xFA
 
\x1BERROR_REASON_RECORD_DAMAGED\xDD\v
ERROR_REASON_TOKEN_MISSING\xC1\f
ERROR_REASON_TOKEN_INVALID\xC2\f
ERROR_REASON_TOKEN_EXPIRED\xC3\f#
ERROR_REASON_WRONG_CREDENTIALS\xC4\fBR

okey101.v1B\vErrorsProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`)),fi=C(tu,0);var tm=x(tu,0),Qe=N(tm);var _e=class extends Error{},W=class extends _e{name="TransportError"},K0=class extends _e{name="ServerError"},on=class extends _e{name="ClosedError"},Ue=class extends _e{name="AbortError"},an=class extends _e{name="TableClosedError"},Ze=class extends _e{why;name="StartUndoneError";constructor(e,n,u){super(n,u),this.why=e}},rn=class extends _e{gameId;roundNumber;name="DealMismatchError";constructor(e,n,u){super(`round ${n} of game ${e}: ${u}`),this.gameId=e,this.roundNumber=n}},d0=class extends _e{name="NotationError"},ae=class extends _e{code;reason;figures;afterRetry=!1;constructor(e,n,u,o={}){super(u),this.code=e,this.reason=n,this.figures=o}},Y0=class extends ae{name="InvalidRequestError"},T0=class extends ae{name="AuthenticationError"},nu=class extends ae{name="ForbiddenError"},Je=class extends ae{name="NotFoundError"},uu=class extends ae{name="LimitError"},H0=class extends ae{name="ConflictError"},ou=class extends ae{name="IllegalMoveError"},la=`ok canceled unknown invalid_argument deadline_exceeded not_found already_exists permission_denied
  resource_exhausted failed_precondition aborted out_of_range unimplemented internal unavailable data_loss
  unauthenticated`.split(/\s+/),nm={invalid_argument:Y0,out_of_range:Y0,unauthenticated:T0,permission_denied:nu,not_found:Je,resource_exhausted:uu,already_exists:H0,failed_precondition:H0,aborted:H0,data_loss:H0},um=["unavailable","deadline_exceeded","canceled"],om=["unknown","internal"];function am(t){let e=Qe[t];return e>Qe.ROUND_OVER&&e<Qe.ALREADY_SEATED&&t!=="NOT_ASSISTED"}function w0({code:t,reason:e,message:n,metadata:u}){let o=la[t]??"unknown";if(um.includes(o)||!e&&om.includes(o))return new W(n);if(o==="unimplemented")return new K0("the server does not offer this call: it is older than this client, or the URL is wrong");let a=am(e)?ou:nm[o];return a?new a(t,e||void 0,n,u):new K0(n)}function sn(t,e){return w0({code:Math.floor(t/100),reason:Qe[t],message:e})}var au=()=>sn(Qe.TOKEN_INVALID,"the sign-in has ended");function ne(t,...e){return t instanceof ae&&t.reason!==void 0&&e.includes(t.reason)}async function*ue(t,e){let n="";do{let u=await t({pageSize:100,...e,pageToken:n});yield u,n=u.nextPageToken}while(n)}async function ru(t,e){let[n,u]=[[...new Set(t)].filter(Boolean),[]];for(;n.length>0;)u.push(...await e(n.splice(0,100)));return u}var su=class{context;constructor(e){this.context=e}get player(){return this.context.signIn.player}get refreshToken(){return this.context.signIn.stored.token}get signInWasLost(){return this.context.signIn.wasLost}async restore(e){let{signIn:n,api:u}=this.context;return e===void 0?n.renew():n.adopt({...await u.accounts.refreshToken({refreshToken:e}),refreshToken:e})}signInAsGuest(e=""){return this.context.signIn.asGuest(e)}async register(e,n){try{return await this.context.signIn.adopt(await this.context.api.accounts.register({name:e,password:n}))}catch(u){if(!ne(u,"NAME_TAKEN")||!u.afterRetry)throw u;return this.signIn(e,n).catch(o=>{throw o instanceof T0?u:o})}}async upgradeGuest(e,{name:n}={}){return this.context.signIn.updatePlayer((await this.context.api.accounts.upgradeGuest({name:n,password:e})).player)}async signIn(e,n,{beforeChange:u}={}){return this.context.signIn.adopt(await this.context.api.accounts.signIn({name:e,password:n}),u)}async resetPassword(e,n,{beforeChange:u}={}){let o=await this.context.api.accounts.resetPassword({resetCode:e,newPassword:n});return this.context.signIn.adopt(o,u)}signOut({everywhere:e=!1}={}){return this.context.signIn.signOut(e)}async changeName(e){return this.context.signIn.updatePlayer((await this.context.api.accounts.changeName({name:e})).player)}async changePassword(e,n){await this.context.api.accounts.changePassword({oldPassword:e,newPassword:n})}async signIns(){return(await this.context.api.accounts.listSignIns()).signIns}async endSignIn(e){await this.context.api.accounts.endSignIn({signInId:e})}async deleteAccount(e="",{refreshToken:n}={}){let{eraseTime:u}=await this.context.signIn.deleteAccount(e,n);return u&&Fe(u)}async findPlayers(e){return(await this.context.api.accounts.findPlayers({name:e})).players}async players(e){let n=async u=>(await this.context.api.accounts.batchGetPlayers({playerIds:u})).players;return new Map((await ru(e,n)).map(u=>[u.id,u]))}};function ca(t,e,n){sm(e,t);let u=rm(t.$unknown,e),[o,a,s]=iu(e),i=zo(n);for(let c of u)Zs(o,new s0(c.data),a,c.wireType,i);return s()}function rm(t,e){if(t===void 0)return[];if(e.fieldKind==="enum"||e.fieldKind==="scalar"){for(let n=t.length-1;n>=0;--n)if(t[n].no==e.number)return[t[n]];return[]}return t.filter(n=>n.no===e.number)}function iu(t,e){let n=t.typeName,u=Object.assign(Object.assign({},t),{kind:"field",parent:t.extendee,localName:n}),o=Object.assign(Object.assign({},t.extendee),{fields:[u],members:[u],oneofs:[]}),a=q(o,e!==void 0?{[n]:e}:void 0);return[un(o,a),u,()=>{let s=a[n];if(s===void 0){let i=t.message;return R0(i)?Me(i.fields[0].scalar,i.fields[0].longAsString):q(i)}return s}]}function sm(t,e){if(t.extendee.typeName!=e.$typeName)throw new Error(`extension ${t.typeName} can only be applied to message ${t.extendee.typeName}`)}function da(t,e,n,u){return e.$typeName!=t.typeName||n.$typeName!=t.typeName?!1:e===n?!0:lu(un(t,e),un(t,n),u)}function lu(t,e,n){if(t.desc.typeName==="google.protobuf.Any"&&n?.unpackAny==!0)return im(t.message,e.message,n);for(let u of t.fields)if(!yi(u,t,e,n))return!1;return!(n?.unknown==!0&&!lm(t,e,n.registry)||n?.extensions==!0&&!cm(t,e,n))}function yi(t,e,n,u){if(!e.isSet(t)&&!n.isSet(t))return!0;if(!e.isSet(t)||!n.isSet(t))return!1;switch(t.fieldKind){case"scalar":return _t(t.scalar,e.get(t),n.get(t));case"enum":return e.get(t)===n.get(t);case"message":return lu(e.get(t),n.get(t),u);case"map":{let o=e.get(t),a=n.get(t),s=[];for(let i of o.keys()){if(!a.has(i))return!1;s.push(i)}for(let i of a.keys())if(!o.has(i))return!1;for(let i of s){let c=o.get(i),l=a.get(i);if(c!==l)switch(t.mapKind){case"enum":return!1;case"message":if(!lu(c,l,u))return!1;break;case"scalar":if(!_t(t.scalar,c,l))return!1;break}}break}case"list":{let o=e.get(t),a=n.get(t);if(o.size!=a.size)return!1;for(let s=0;s<o.size;s++){let i=o.get(s),c=a.get(s);if(i!==c)switch(t.listKind){case"enum":return!1;case"message":if(!lu(i,c,u))return!1;break;case"scalar":if(!_t(t.scalar,i,c))return!1;break}}break}}return!0}function im(t,e,n){if(t.typeUrl!==e.typeUrl)return!1;let u=Qo(t,n.registry),o=Qo(e,n.registry);if(u&&o){let a=n.registry.getMessage(u.$typeName);if(a)return da(a,u,o,n)}return _t(b.BYTES,t.value,e.value)}function lm(t,e,n){function u(s,i){var c;let l=(c=s.getUnknown())!==null&&c!==void 0?c:[];return i?l.filter(m=>!i.getExtensionFor(s.desc,m.no)):l}let o=u(t,n),a=u(e,n);if(o.length!=a.length)return!1;for(let s=0;s<o.length;s++){let i=o[s],c=a[s];if(i.no!=c.no||i.wireType!=c.wireType||!_t(b.BYTES,i.data,c.data))return!1}return!0}function cm(t,e,n){function u(s,i){var c;return((c=s.getUnknown())!==null&&c!==void 0?c:[]).map(l=>i.getExtensionFor(s.desc,l.no)).filter(l=>l!=null).filter((l,m,y)=>y.indexOf(l)===m)}let o=u(t,n.registry),a=u(e,n.registry);if(o.length!=a.length||o.some(s=>!a.includes(s)))return!1;for(let s of o){let[i,c]=iu(s,ca(t.message,s)),[l]=iu(s,ca(e.message,s));if(!yi(c,i,l,n))return!1}return!0}var dm=1e3,vt=class{monotonicMs;offsetMs=-1/0;constructor(e=()=>performance.now()){this.monotonicMs=e}get isKnown(){return this.offsetMs>-1/0}msUntil(e){return kt(e)-(this.isKnown?this.monotonicMs()+this.offsetMs:Date.now())}secondsUntil(e){return Math.max(0,this.msUntil(e)/1e3)}observer(){let e=this.monotonicMs(),n=-1/0;return u=>{let[o,a]=[kt(u),this.offsetMs],s=o-this.monotonicMs(),i=o<Math.max(e+a,n-dm);this.offsetMs=i?s:Math.max(a,s),n=o}}};var cu=class{listeners=new Set;on(e,n){let u={name:e,listener:n};return this.listeners.add(u),()=>this.listeners.delete(u)}emit(e,n){for(let u of[...this.listeners])try{u.name===e&&u.listener(n)}catch(o){setTimeout(()=>{throw o})}}};function hi(t){return t instanceof Uint8Array||ArrayBuffer.isView(t)&&t.constructor.name==="Uint8Array"&&"BYTES_PER_ELEMENT"in t&&t.BYTES_PER_ELEMENT===1}var ln=t=>t?`"${t}" `:"";function m0(t,e=""){if(typeof t!="number")throw new TypeError(ln(e)+"expected number, got "+typeof t);if(!Number.isSafeInteger(t)||t<0)throw new RangeError(ln(e)+"expected integer >= 0, got "+t);return t}function du(t,e="outputLen"){if(m0(t,e),t>=2**29)throw new RangeError(ln(e)+"expected fewer than 2^29 bytes");return t}function gi(t,e=""){if(typeof t!="boolean")throw new TypeError(ln(e)+"expected boolean, got type="+typeof t);return t}function V0(t,e,n=""){if(hi(t)&&(e===void 0||t.length===e))return t;e!==void 0&&m0(e,"length");let u=hi(t),o=e!==void 0?` of length ${e}`:"",a=u?`length=${t.length}`:`type=${typeof t}`,s=ln(n)+"expected Uint8Array"+o+", got "+a;throw u?new RangeError(s):new TypeError(s)}function _i(t){if(typeof t!="function"||typeof t.create!="function")throw new TypeError("expected hash wrapped by utils.createHasher");if(Object.prototype.hasOwnProperty.call(t,"tupleMode")&&t.tupleMode)throw new TypeError("expected a byte-stream hash");if(m0(t.outputLen),m0(t.blockLen),t.outputLen<1||t.blockLen<1)throw new Error("hash blockLen / outputLen must be >= 1")}function W0(t,e=!0){if(e!==!0&&e!==!1)throw new TypeError('"checkFinished" expected boolean, got type='+typeof e);if(t.destroyed)throw new Error("hash was destroyed");if(e&&t.finished)throw new Error("digest() was already called")}function mu(t,e){V0(t,void 0,"output");let n=e.outputLen;if(!(t.length>=n))throw new RangeError('"output" expected length >= '+n)}function St(...t){for(let e=0;e<t.length;e++)t[e].fill(0)}function ma(t){return new DataView(t.buffer,t.byteOffset,t.byteLength)}var ki=typeof Uint8Array.from([]).toHex=="function"&&typeof Uint8Array.fromHex=="function",mm=Array.from({length:256},(t,e)=>e.toString(16).padStart(2,"0"));function re(t){if(V0(t),ki)return t.toHex();let e=[],n="";for(let u of t)e.push(mm[u]),e.length===4096&&(n+=e.join(""),e.length=0);return n+e.join("")}function bi(t){return t>=48&&t<=57?t-48:t>=65&&t<=70?t-55:t>=97&&t<=102?t-87:void 0}function z0(t){if(typeof t!="string")throw new TypeError("hex string expected, got "+typeof t);if(ki)try{return Uint8Array.fromHex(t)}catch(o){throw o instanceof SyntaxError?new RangeError(o.message):o}let e=t.length,n=e/2;if(e%2)throw new RangeError("hex string expected, got unpadded hex of length "+e);let u=new Uint8Array(n);for(let o=0,a=0;o<n;o++,a+=2){let s=bi(t.charCodeAt(a)),i=bi(t.charCodeAt(a+1));if(s===void 0||i===void 0){let c=t[a]+t[a+1];throw new RangeError('hex string expected, got non-hex character "'+c+'" at index '+a)}u[o]=s*16+i}return u}function pu(t){if(typeof t!="string")throw new TypeError("string expected");let e=new TextEncoder().encode(t);try{return new Uint8Array(e)}finally{St(e)}}function fu(...t){let e=0;for(let u=0;u<t.length;u++){let o=t[u];V0(o),e+=o.length}let n=new Uint8Array(e);for(let u=0,o=0;u<t.length;u++){let a=t[u];n.set(a,o),o+=a.length}return n}function vi(t,e){try{return du(t.outputLen),t.update(e).digest()}catch(n){throw t.destroy(),n}}function Si(t){let e;try{return e=new Uint8Array(du(t.outputLen)),t.digestInto(e),e}catch(n){throw e&&St(e),t.destroy(),n}}function Ri(t,e,n,u=!1){let o=Uint8Array.prototype,a=Object.getPrototypeOf,s=ArrayBuffer.isView,i=Object.prototype.hasOwnProperty,c=Object.getOwnPropertyDescriptor(a(o),Symbol.toStringTag).get;return Object.freeze(Object.assign((m,y)=>u&&y!==void 0||!s(m)||a(m)!==o||c.call(m)!=="Uint8Array"||i.call(m,"length")||i.call(m,"buffer")||i.call(m,"byteOffset")||i.call(m,"byteLength")||m.length>e?t(m,y):n(m,m.length),t))}function pm(t,e,n){let u=e(void 0);return t.outputLen=u.outputLen,t.blockLen=u.blockLen,t.canXOF=u.canXOF,t.create=o=>e(o),n&&Object.assign(t,n),Object.freeze(t)}function Ei(t,e){return pm((u,o)=>{let a=t(o);try{return a.update(u).digest()}catch(s){throw a.destroy(),s}},t,e)}function Rt(t=32){m0(t,"bytesLength");let e=typeof globalThis=="object"?globalThis.crypto:null;if(typeof e?.getRandomValues!="function")throw new Error("crypto.getRandomValues must be defined");if(t>65536)throw new RangeError(`"bytesLength" expected <= 65536, got ${t}`);return e.getRandomValues(new Uint8Array(t))}var Ti=t=>({oid:Uint8Array.from([6,9,96,134,72,1,101,3,4,2,t])});function wi(t,e){if(typeof e!="object"||e instanceof Date)throw new TypeError(`a ${t.name} must be an object with its fields, not ${String(e)}`);if(!(e===null||"$typeName"in e))for(let[n,u]of Object.entries(e)){let o=t.members.find(({localName:s})=>s===n);if(!o)throw new TypeError(`${t.name} has no field "${n}"`);if(u==null)continue;let a=o.kind==="oneof"?o.fields.find(({localName:s})=>s===u.case):o;if(!a&&u.case!==void 0)throw new TypeError(`${t.name}.${n} has no case "${u.case}"`);if(!(!a?.message||a.fieldKind==="map"))for(let s of[o.kind==="oneof"?u.value:u].flat())wi(a.message,s)}}function pa(t,e,n={}){wi(t,e);let u={...e};"requestId"in t.field&&(u.requestId||=re(Rt(16)));for(let o in n)o in t.field&&(u[o]||=n[o]);return q(t,u)}var fm=100,ym=1e3,hm=8e3,cn=class{hasRenewed=!1;hasGoneUnanswered=!1;ceilingMs=fm;since=performance.now();nextPauseMs(e,n){let u=ne(e,"RATE_LIMITED")?Number(e.figures.retry_after_ms??0):0,o=e instanceof W||u>0&&u<=hm,a=u+this.ceilingMs*(.5+Math.random()/2);return this.ceilingMs=Math.min(2*this.ceilingMs,ym),this.hasRenewed=!1,o&&performance.now()+a-this.since<=n?a:void 0}};var bm=O(L(`
okey101/v1/streams.proto
okey101.v1"3

OpenStream
\faccess_token (	
\x07request (\fBS

okey101.v1B\fStreamsProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`)),fa=C(bm,0);var gm=11e3,_m=1e3,km=1e3,vm=1e3,dn=class{socket;state="connecting";unread=[];ending;wakeReader;silence;constructor(e){this.socket=e,e.binaryType="arraybuffer",e.addEventListener("open",()=>{if(this.state==="closed")return e.close();this.state="open",this.opened()}),e.addEventListener("message",({data:n})=>{if(this.isOpen){this.expectMessage();try{this.receive(new Uint8Array(n))}catch(u){this.close(new W("a message of the stream could not be decoded",{cause:u}))}}}),e.addEventListener("close",({code:n})=>this.closed(n)),e.addEventListener("error",()=>this.close())}get isOpen(){return this.state==="open"}async read(){if(this.unread.length===0&&!this.ending&&(this.silence===void 0&&this.expectMessage(),await new Promise(e=>this.wakeReader=e)),this.unread.length===0&&this.ending?.error)throw this.ending.error;return this.unread.shift()}close(e=new W("the connection broke")){this.end(e),clearTimeout(this.silence),this.isOpen?this.socket.close():this.state==="connecting"&&setTimeout(()=>this.socket.close(),km),this.state="closed"}closed(e){this.close()}send(e){this.socket.send(e)}deliver(e){this.unread.push(e)>=_m&&this.close(),this.wakeReader?.()}end(e){this.ending??={error:e},this.wakeReader?.()}expectMessage(){clearTimeout(this.silence),this.silence=setTimeout(()=>this.close(new W("the stream has fallen silent")),gm)}},yu=class extends dn{schema;opening;constructor(e,n,u){super(e),this.schema=n,this.opening=u}opened(){this.send(c0(fa,q(fa,this.opening)))}receive(e){let n=xe(this.schema,e),{kind:u}=n;u.case==="error"?this.close(w0(u.value)):this.deliver(n)}closed(e){e===vm&&this.end(),this.close()}};var xi="application/proto";async function Sm(t,e){let n=await t.json().catch(()=>null),u=la.indexOf(n?.code??"");if(u>0){let i=n?.details?.find(({type:m})=>m==="google.rpc.ErrorInfo"),{reason:c,metadata:l}=xe(fi,Un(i?.value??""));return w0({code:u,reason:c,message:n?.message??"",metadata:l})}let{status:o,headers:a}=t;return a.get("content-type")==="application/json"&&n===null||o<400||o>=500||o===408||o===429?new W(`the answer has HTTP status ${o}, and is not the server's own`):new K0(`${e} answered with HTTP status ${o}: the URL is wrong, or the server is older`)}var hu=class{options;url;constructor(e,n){if(this.options=n,!/^https?:\/\/[^/]/i.test(e))throw new TypeError(`the URL must begin with http:// or https://, not "${e}"`);this.url=e.replace(/^https?/i,u=>u.toLowerCase()).replace(/\/?$/,"/")}async call(e,n,{headers:u,timeoutMs:o,controller:a}){let[s,i]=[this.urlOf(e),this.options.fetch??fetch],c=c0(e.input,n),l=setTimeout(()=>a.abort(),o);try{let m=await i(s,{method:"POST",headers:{...u,"content-type":xi,"connect-timeout-ms":String(Math.ceil(o))},body:c,signal:a.signal});if(!m.ok||m.headers.get("content-type")!==xi)throw await Sm(m,s);return xe(e.output,new Uint8Array(await m.arrayBuffer()))}catch(m){throw m instanceof _e?m:new W(a.signal.aborted?"the call timed out":"the connection failed",{cause:m})}finally{clearTimeout(l)}}openSocket(e){let n=this.options.WebSocket??WebSocket;return new n(this.urlOf(e).replace("http","ws"))}urlOf({parent:e,name:n}){return`${this.url}${e.typeName}/${n}`}};function Et(t,e){return t?.aborted&&e(),t?.addEventListener("abort",e),()=>t?.removeEventListener("abort",e)}var bu=class{running=new Set;async wait(e,n){let u=()=>{},o=new Promise(i=>u=i),a=e<1/0?setTimeout(u,e):void 0,s=Et(n,u);this.running.add(u),await o,this.running.delete(u),s(),clearTimeout(a)}endAll(){for(let e of this.running)e()}};var Rm=["SignInAsGuest","Register","SignIn","ResetPassword","RefreshToken","SignOut","GetServerStatus"],Tt=class{options;defaults;transport;events=new cu;pauses=new bu;clock=new vt;timeoutMs;resumeForMs;credentials={token:""};sockets=new Set;brokenStreams=new Set;fetches=new Map;hasBeenAnswered=!1;isAsleep=!1;isClosed=!1;constructor(e,n,u){this.options=n,this.defaults=u,this.transport=new hu(e,n),this.timeoutMs=n.timeoutMs??8e3,this.resumeForMs=n.resumeForMs??1/0}get isConnected(){return this.brokenStreams.size===0}async call(e,n,u={}){let{signal:o,timeoutMs:a=this.timeoutMs,anonymous:s=Rm.includes(e.name)}=u,i=pa(e.input,n,this.defaults),{playerId:c}=this.credentials;for(let l;;){this.throwIfStopped(o);let m=s?"":this.tokenOf(c);try{let d=await((l?void 0:u.firstTry?.(i,a))??this.fetch(e,i,m,{...u,timeoutMs:a}));return this.hasBeenAnswered=!0,d}catch(y){this.throwIfStopped(o),this.hasBeenAnswered||=y instanceof ae;let d=u.retryForMs??this.options.retryForMs??3e4,f=this.hasBeenAnswered?d:Math.min(d,this.options.connectForMs??1e4);l??=new cn,await this.recover(y,m,l,f,o)}}}watch(e,n,u){return this.stream(o=>{let a=c0(e.input,pa(e.input,n()));return new yu(this.transport.openSocket(e),e.output,{accessToken:o,request:a})},u)}async*stream(e,n,u=this.clock){let{playerId:o}=this.credentials,a;try{for(;!n?.aborted;){if(this.throwIfStopped(),this.isAsleep){await this.pauses.wait(1/0,n),a=void 0;continue}let[s,i]=[this.tokenOf(o),u.observer()],c=e(s),l=Et(n,()=>c.close());this.sockets.add(c);let m,y;try{for(let d=await c.read();d&&!n?.aborted;d=await c.read()){[a,this.hasBeenAnswered]=[void 0,!0],this.markBroken(e,!1);let f=Em(d);f&&i(f),yield d}return}catch(d){m=d}finally{l(),c.close(),y=!this.sockets.delete(c)}y||n?.aborted||((a||!ne(m,"TOKEN_EXPIRED"))&&this.markBroken(e,!0),a??=new cn,await this.recover(m,s,a,this.resumeForMs,n))}}finally{this.markBroken(e,!1)}}closeSockets(){for(let e of this.sockets)e.close();this.sockets.clear()}setAsleep(e){this.isAsleep=e,this.closeSockets();for(let[n,u]of this.fetches)!e&&u!=="ResetPassword"&&n.abort();this.pauses.endAll()}close(){this.isClosed=!0,this.closeSockets();for(let e of this.fetches.keys())e.abort();this.pauses.endAll()}async fetch(e,n,u,{signal:o,timeoutMs:a,headers:s}){let i={...s?.(),...u&&{authorization:`Bearer ${u}`}},c=new AbortController,l=Et(o,()=>c.abort());this.fetches.set(c,e.name);try{return await this.transport.call(e,n,{headers:i,timeoutMs:a,controller:c})}finally{this.fetches.delete(c),l()}}tokenOf(e){if(this.credentials.playerId!==e)throw au();if(!this.credentials.token)throw sn(Qe.TOKEN_MISSING,"sign in first");return this.credentials.token}throwIfStopped(e){if(this.isClosed)throw new on("the client is closed");if(e?.aborted)throw new Ue("the call was aborted")}async recover(e,n,u,o,a){if(e instanceof ae?e.afterRetry=u.hasGoneUnanswered:u.hasGoneUnanswered=!0,e instanceof ae&&!this.credentials.renew)throw e;let s=e;if(n&&!u.hasRenewed&&ne(e,"TOKEN_EXPIRED","TOKEN_INVALID"))try{n===this.credentials.token&&await this.credentials.renew?.(),u.hasRenewed=!0;return}catch(c){s=c}let i=u.nextPauseMs(s,o);if(i!==void 0)await this.pauses.wait(i,a);else throw s instanceof W&&s===e?new W(`no answer from ${this.transport.url}: ${s.message}`,{cause:s.cause}):s}markBroken(e,n){let u=this.isConnected;n?this.brokenStreams.add(e):this.brokenStreams.delete(e),this.isConnected!==u&&this.events.emit("connected",this.isConnected)}};function Em({kind:t}){return t.case==="heartbeat"?t.value:t.value?.view?.serverTime}var Ni="dealGames",gu=class{store;constructor(e){this.store=e}load(e){return this.store.load(`deals.${e}`)}save(e,n){this.store.save(`deals.${e}`,n)}keep(e){let n=this.store.load(Ni)??[];if(!n.includes(e)){n.unshift(e);for(let u of n.splice(200))this.store.save(`deals.${u}`,void 0);this.store.save(Ni,n)}}};var Tm=t=>t/2**32|0,wm=t=>t>>>0;function Oi(t,e,n,u){let o=Tm(n),a=wm(n);t.setUint32(e,u?a:o,u),t.setUint32(e+4,u?o:a,u)}var _u=class{blockLen;outputLen;canXOF=!1;padOffset;isLE;buffer;view;finished=!1;length=0;pos=0;destroyed=!1;constructor(e,n,u,o){m0(e,"blockLen"),m0(n,"outputLen"),m0(u,"padOffset"),gi(o,"isLE"),this.blockLen=e,this.outputLen=n,this.padOffset=u,this.isLE=o,this.buffer=new Uint8Array(e),this.view=ma(this.buffer)}update(e){W0(this),V0(e);let{view:n,buffer:u,blockLen:o}=this,a=e.length,s=!1;for(let i=0;i<a;){let c=Math.min(o-this.pos,a-i);if(c===o){if(a-i<2*o&&e.byteLength-i>=o){u.set(a===o?e:e.subarray(i,i+o)),this.process(n,0),u.fill(0),i+=o,s=!0;continue}let l=ma(e);for(;o<=a-i;i+=o)this.process(l,i);s=!0;continue}u.set(i===0&&c===a?e:e.subarray(i,i+c),this.pos),this.pos+=c,i+=c,this.pos===o&&(this.process(n,0),this.pos=0,s=!0)}return this.length+=e.length,s&&this.roundClean(),this}digestInto(e){W0(this),mu(e,this),this.finished=!0;let{buffer:n,view:u,blockLen:o,isLE:a}=this,{pos:s}=this;n[s++]=128,n.fill(0,s),this.padOffset>o-s&&(this.process(u,0),n.fill(0)),Oi(u,o-8,this.length*8,a),this.process(u,0),this.roundClean();let i=this.outputLen,c=i/4,l=this.get();if(i%4||c>l.length)throw new Error("invalid outputLen");for(let m=0,y=0;m<c;m++,y+=4){let d=l[m];a?(e[y]=d,e[y+1]=d>>>8,e[y+2]=d>>>16,e[y+3]=d>>>24):(e[y]=d>>>24,e[y+1]=d>>>16,e[y+2]=d>>>8,e[y+3]=d)}}digest(){let{buffer:e,outputLen:n}=this;this.digestInto(e);let u=e.slice(0,n);return this.destroy(),u}_cloneIntoMeta(e){let{buffer:n,length:u,finished:o,destroyed:a,pos:s}=this;return e.destroyed=a,e.finished=o,e.length=u,e.pos=s,s&&e.buffer.set(n),e}clone(){return this._cloneInto()}};function ya(t,e,n){let u=0;for(let o=2,a=0;a<t.length;o++){let s=2;for(;o%s;)s++;if(s===o){let i=e(o)%1*4294967296|0;t[a++]=i,u=(u<<5)-u+i|0}}if(u!==n)throw new Error("invalid SHA2 constants");return t}var ha=ya(new Uint32Array(8),Math.sqrt,-1516613119);var Ii=ya(new Int32Array(64),Math.cbrt,-366505483),ku=new Int32Array(new ArrayBuffer(64)),ba=!1;function xm(t,e,n){t[e]=n>>>24,t[e+1]=n>>>16,t[e+2]=n>>>8,t[e+3]=n}var Nm=new Int32Array(8);function Ai(t,e){let n=t[0],u=t[1],o=t[2],a=t[3],s=t[4],i=t[5],c=t[6],l=t[7],m=0,y=0;for(let d=0;d<64;d+=2){let f=d&15,g=e[f];if(d>=16){let R=e[f+1&15],E=e[f+14&15];g=(g+((R>>>7|R<<25)^(R>>>18|R<<14)^R>>>3)|0)+(e[f+9&15]+((E>>>17|E<<15)^(E>>>19|E<<13)^E>>>10)|0)|0,e[f]=g}m=((l+Ii[d]|0)+g|0)+(c^s&(i^c))|0,m=m+((s>>>6|s<<26)^(s>>>11|s<<21)^(s>>>25|s<<7))|0,y=((n>>>2|n<<30)^(n>>>13|n<<19)^(n>>>22|n<<10))+(n&u^o&(n^u))|0,l=c,c=i,i=s,s=a+m|0,a=o,o=u,u=n,n=m+y|0;let _=d+1&15,S=e[_];if(d>=16){let R=e[_+1&15],E=e[_+14&15];S=(S+((R>>>7|R<<25)^(R>>>18|R<<14)^R>>>3)|0)+(e[_+9&15]+((E>>>17|E<<15)^(E>>>19|E<<13)^E>>>10)|0)|0,e[_]=S}m=((l+Ii[d+1]|0)+S|0)+(c^s&(i^c))|0,m=m+((s>>>6|s<<26)^(s>>>11|s<<21)^(s>>>25|s<<7))|0,y=((n>>>2|n<<30)^(n>>>13|n<<19)^(n>>>22|n<<10))+(n&u^o&(n^u))|0,l=c,c=i,i=s,s=a+m|0,a=o,o=u,u=n,n=m+y|0}t[0]=n+t[0]|0,t[1]=u+t[1]|0,t[2]=o+t[2]|0,t[3]=a+t[3]|0,t[4]=s+t[4]|0,t[5]=i+t[5]|0,t[6]=c+t[6]|0,t[7]=l+t[7]|0}function Om(t,e,n,u,o,a){a.set(n);for(let i=0;;i+=64){let c=Math.min(64,Math.max(0,e-i)),l=0;for(;l+4<=c;l+=4){let f=i+l;o[l>>>2]=t[f]<<24|t[f+1]<<16|t[f+2]<<8|t[f+3]}for(let f=l>>>2;f<16;f++)o[f]=0;let m=0,y=24;for(;l<c;l++,y-=8)m|=t[i+l]<<y;e>=i&&c<64&&(o[l>>>2]=m|128<<y);let d=e-i<56;if(d&&(o[15]=e*8),Ai(a,o),d)break}let s=new Uint8Array(u);for(let i=0;i<u;i+=4)xm(s,i,a[i>>>2]);return s}function Im(t,e,n,u){let o=!ba,a=o?ku:new Int32Array(16),s=o?Nm:new Int32Array(8);o&&(ba=!0);try{return Om(t,e,n,u,a,s)}finally{for(let i=0;i<16;i++)a[i]=0;for(let i=0;i<8;i++)s[i]=0;o&&(ba=!1)}}function Am(t,e){let n=t.outputLen;return Ri(t,119,(u,o)=>Im(u,o,e,n))}var ga=class extends _u{S;constructor(e,n){super(64,e,8,!1);let u=new Int32Array(8);u.set(n),this.S=u}get(){return this.S}_cloneInto(e){return(e||=new this.constructor).S.set(this.S),this._cloneIntoMeta(e)}process(e,n){for(let u=0;u<16;u++,n+=4)ku[u]=e.getInt32(n,!1);Ai(this.S,ku)}roundClean(){for(let e=0;e<16;e++)ku[e]=0}destroy(){this.destroyed=!0,this.buffer.fill(0);for(let e=0;e<8;e++)this.S[e]=0}},_a=class extends ga{constructor(){super(32,ha)}};var x0=Am(Ei(()=>new _a,Ti(1)),ha);var p0=O(L(`
okey101/v1/accounts.proto
okey101.v1"\xB7
Player

id (	\f
name (	\r
guest (\b

avatar_url (	;
\rpublic_fields (\v2$.okey101.v1.Player.PublicFieldsEntry3
PublicFieldsEntry\v
key (	\r
value (	:8"g
SignInAsGuestRequest\f
name (	
\fretry_secret (	
\vdevice_name (	
client_version (	"\xB3
SignInAsGuestResponse"
player (\v2.okey101.v1.Player
\faccess_token (	/
\vexpire_time (\v2.google.protobuf.Timestamp
\rrefresh_token (	
lifetime_seconds ("Y
RefreshTokenRequest
\rrefresh_token (	
\vdevice_name (	
client_version (	"\x9B
RefreshTokenResponse"
player (\v2.okey101.v1.Player
\faccess_token (	/
\vexpire_time (\v2.google.protobuf.Timestamp
lifetime_seconds (",
BatchGetPlayersRequest

player_ids (	">
BatchGetPlayersResponse#
\x07players (\v2.okey101.v1.Player"^
RegisterRequest\f
name (	
\bpassword (	
\vdevice_name (	
client_version (	"\xAE
RegisterResponse"
player (\v2.okey101.v1.Player
\faccess_token (	/
\vexpire_time (\v2.google.protobuf.Timestamp
\rrefresh_token (	
lifetime_seconds ("I
UpgradeGuestRequest

request_id (	\f
name (	
\bpassword (	":
UpgradeGuestResponse"
player (\v2.okey101.v1.Player"\\
\rSignInRequest\f
name (	
\bpassword (	
\vdevice_name (	
client_version (	"\xAC
SignInResponse"
player (\v2.okey101.v1.Player
\faccess_token (	/
\vexpire_time (\v2.google.protobuf.Timestamp
\rrefresh_token (	
lifetime_seconds (";
SignOutRequest
\rrefresh_token (	

everywhere (\b"
SignOutResponse"S
DeleteAccountRequest

request_id (	
\bpassword (	
\rrefresh_token (	"G
DeleteAccountResponse.

erase_time (\v2.google.protobuf.Timestamp""
FindPlayersRequest\f
name (	":
FindPlayersResponse#
\x07players (\v2.okey101.v1.Player"5
ChangeNameRequest

request_id (	\f
name (	"8
ChangeNameResponse"
player (\v2.okey101.v1.Player"W
ChangePasswordRequest

request_id (	
\fold_password (	
\fnew_password (	"
ChangePasswordResponse"m
ResetPasswordRequest

reset_code (	
\fnew_password (	
\vdevice_name (	
client_version (	"\xB3
ResetPasswordResponse"
player (\v2.okey101.v1.Player
\faccess_token (	/
\vexpire_time (\v2.google.protobuf.Timestamp
\rrefresh_token (	
lifetime_seconds ("\xA2

SignInInfo

id (	
\vdevice_name (	/
\vcreate_time (\v2.google.protobuf.Timestamp1
\rlast_use_time (\v2.google.protobuf.Timestamp
\x07current (\b"
ListSignInsRequest"?
ListSignInsResponse(
\bsign_ins (\v2.okey101.v1.SignInInfo":
EndSignInRequest

request_id (	

sign_in_id (	"
EndSignInResponse2\xF0\b
AccountServiceT
\rSignInAsGuest .okey101.v1.SignInAsGuestRequest!.okey101.v1.SignInAsGuestResponseQ
\fRefreshToken.okey101.v1.RefreshTokenRequest .okey101.v1.RefreshTokenResponseZ
BatchGetPlayers".okey101.v1.BatchGetPlayersRequest#.okey101.v1.BatchGetPlayersResponseE
\bRegister\x1B.okey101.v1.RegisterRequest.okey101.v1.RegisterResponseQ
\fUpgradeGuest.okey101.v1.UpgradeGuestRequest .okey101.v1.UpgradeGuestResponse?
SignIn.okey101.v1.SignInRequest.okey101.v1.SignInResponseB
\x07SignOut.okey101.v1.SignOutRequest\x1B.okey101.v1.SignOutResponseT
\rDeleteAccount .okey101.v1.DeleteAccountRequest!.okey101.v1.DeleteAccountResponseN
\vFindPlayers.okey101.v1.FindPlayersRequest.okey101.v1.FindPlayersResponseK

ChangeName.okey101.v1.ChangeNameRequest.okey101.v1.ChangeNameResponseW
ChangePassword!.okey101.v1.ChangePasswordRequest".okey101.v1.ChangePasswordResponseT
\rResetPassword .okey101.v1.ResetPasswordRequest!.okey101.v1.ResetPasswordResponseN
\vListSignIns.okey101.v1.ListSignInsRequest.okey101.v1.ListSignInsResponseH
	EndSignIn.okey101.v1.EndSignInRequest.okey101.v1.EndSignInResponseBT

okey101.v1B\rAccountsProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[me]);var vu=Xe(p0,0);var ke=O(L(`
okey101/v1/tiles.proto
okey101.v1"N
Tile"
colour (2.okey101.v1.Colour
number (

false_okey (\b"K
Meld"
kind (2.okey101.v1.MeldKind
tiles (\v2.okey101.v1.Tile"\xE3
Move%
draw (\v2.okey101.v1.Move.DrawH\0%
take (\v2.okey101.v1.Move.TakeH\02
\vreturn_tile (\v2\x1B.okey101.v1.Move.ReturnTileH\0#
lay (\v2.okey101.v1.Move.LayH\0+
\x07collect (\v2.okey101.v1.Move.CollectH\0#
add (\v2.okey101.v1.Move.AddH\0%
swap\x07 (\v2.okey101.v1.Move.SwapH\0+
\x07discard\b (\v2.okey101.v1.Move.DiscardH\0
Draw
Take\f

ReturnTile&
Lay
melds (\v2.okey101.v1.Meld	
\x07CollectT
Add\f
meld (
tile (\v2.okey101.v1.Tile
end (2.okey101.v1.RunEnd4
Swap\f
meld (
tile (\v2.okey101.v1.Tile)
\x07Discard
tile (\v2.okey101.v1.TileB
kind*f
Colour
COLOUR_UNSPECIFIED\0

COLOUR_RED
\vCOLOUR_BLUE
\rCOLOUR_YELLOW
\fCOLOUR_BLACK*a
\bMeldKind
MELD_KIND_UNSPECIFIED\0
\rMELD_KIND_RUN
MELD_KIND_GROUP
MELD_KIND_PAIR*D
RunEnd
RUN_END_UNSPECIFIED\0
\vRUN_END_LOW
\fRUN_END_HIGH*\xD0
\bMoveKind
MOVE_KIND_UNSPECIFIED\0
MOVE_KIND_DRAW
MOVE_KIND_TAKE
MOVE_KIND_RETURN_TILE
\rMOVE_KIND_LAY
MOVE_KIND_COLLECT
\rMOVE_KIND_ADD
MOVE_KIND_SWAP\x07
MOVE_KIND_DISCARD\bBQ

okey101.v1B
TilesProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`)),ka=C(ke,0);var Pm=x(ke,1),wt=N(Pm),Lm=x(ke,2),va=N(Lm),Dm=x(ke,3),mn=N(Dm);var he=O(L(`
okey101/v1/round.proto
okey101.v1"\xBE

RoundState#
	indicator (\v2.okey101.v1.Tile
okey (\v2.okey101.v1.Tile

hand_sizes (

stock_size (
turn (\v2.okey101.v1.Turn$
board (\v2.okey101.v1.BoardMeld+
\bdiscards\x07 (\v2.okey101.v1.DiscardedTile%
\bopenings\b (\v2.okey101.v1.Opening
fines	 (\v2.okey101.v1.Fine"
finish
 (\v2.okey101.v1.Finish
melds_threshold\v (
pairs_threshold\f (
melds_thresholds\r (
pairs_thresholds ("\xB7
Turn\f
seat (
number ($
phase (2.okey101.v1.TurnPhase
owed (\v2.okey101.v1.Tile 
staged (\v2.okey101.v1.Meld
\rstaged_points (

opened_now\x07 (\b"\xCE
	BoardMeld
meld (\v2.okey101.v1.Meld\f
seat (%
okeys (\v2.okey101.v1.OkeyInMeld
low_lay_offs_left (H\0\x88
high_lay_offs_left (H\x88B
_low_lay_offs_leftB
_high_lay_offs_left"O

OkeyInMeld\r
index ($

stands_for (\v2.okey101.v1.Tile\f
seat ("d
\rDiscardedTile\f
seat (
tile (\v2.okey101.v1.Tile%
fate (2.okey101.v1.DiscardFate"N
\x07Opening\f
seat ('
style (2.okey101.v1.OpeningStyle\f
size ("j
Fine\f
seat ($
\x07offence (2.okey101.v1.Offence
points (
tile (\v2.okey101.v1.Tile"O
Finish\f
seat (
	from_hand (\b

with_pairs (\b
\bokey_out (\b"\x83
	SeatScore&
\bstanding (2.okey101.v1.Standing\f
base (
factor (

okeys_held (\r
fines (\r
total ("'
Hand
tiles (\v2.okey101.v1.Tile"m
Deal#
	indicator (\v2.okey101.v1.Tile
hands (\v2.okey101.v1.Hand
stock (\v2.okey101.v1.Tile"\xA2
\vRoundResult
\fround_number (%
scores (\v2.okey101.v1.SeatScore

multiplier ("
finish (\v2.okey101.v1.Finish
fines (\v2.okey101.v1.Fine%
\vfinal_hands (\v2.okey101.v1.Hand
deal\x07 (\v2.okey101.v1.Deal
secret\b (\f&
\bdiscards	 (\v2.okey101.v1.Discards"N
\bDiscards
	by_player (
by_bot (
\bby_clock (\r
taken (*\x9C
	TurnPhase
TURN_PHASE_UNSPECIFIED\0
TURN_PHASE_GET
TURN_PHASE_MUST_DRAW
TURN_PHASE_PLAY\x1B
TURN_PHASE_MUST_DISCARD
TURN_PHASE_OVER*u
\vDiscardFate
DISCARD_FATE_UNSPECIFIED\0
DISCARD_FATE_LEFT
DISCARD_FATE_TAKEN
DISCARD_FATE_RETURNED*_
\fOpeningStyle
OPENING_STYLE_UNSPECIFIED\0
OPENING_STYLE_MELDS
OPENING_STYLE_PAIRS*\xC1
\x07Offence
OFFENCE_UNSPECIFIED\0
OFFENCE_COLLECT
OFFENCE_PLAYABLE_DISCARD
OFFENCE_OKEY_DISCARD
OFFENCE_SWAPPABLE_DISCARD
OFFENCE_FED_OPENING
OFFENCE_OKEY_SWAPPED*\xB3
\bStanding
STANDING_UNSPECIFIED\0
STANDING_FINISHER
STANDING_PARTNER
STANDING_NOT_OPENED
STANDING_OPENED_MELDS
STANDING_OPENED_PAIRS
\rSTANDING_VOIDBQ

okey101.v1B
RoundProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[ke]);var Cm=x(he,0),Pi=N(Cm),Mm=x(he,1),pn=N(Mm),Gm=x(he,2),Su=N(Gm),Bm=x(he,3),N0=N(Bm),Fm=x(he,4),O0=N(Fm);var Ru=O(L(`
\x1Bokey101/v1/assistance.proto
okey101.v1"*
\bRackSlot
tile (\v2.okey101.v1.Tile"+
Rack#
slots (\v2.okey101.v1.RackSlot"\\
\vArrangement
melds (\v2.okey101.v1.Meld\f
size (
rest (\v2.okey101.v1.Tile"\xA3
\vDiscardFine
tile (\v2.okey101.v1.Tile$
\x07offence (2.okey101.v1.Offence
points (
points_if_fed_to_melds (
points_if_fed_to_pairs ("\xB4
Hints)
\bby_melds (\v2.okey101.v1.Arrangement)
\bby_pairs (\v2.okey101.v1.Arrangement&
\bplayable (\v2.okey101.v1.Move.Add$
swaps (\v2.okey101.v1.Move.Swap
offer_is_usable (\b!
\x07lay_off (\v2.okey101.v1.Move 
finish\x07 (\v2.okey101.v1.Move)
\bdiscards\b (\v2.okey101.v1.DiscardFineBV

okey101.v1BAssistanceProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[he,ke]);var ye=O(L(`
okey101/v1/rules.proto
okey101.v1"\xA8

TableRules
rounds (H\0\x88
\bpartners (\bH\x88*

escalation (2.okey101.v1.Escalation
\fcollect_fine (\bH\x88
\bassisted (\bH\x88
\fturn_seconds (H\x88"
chat\x07 (2.okey101.v1.ChatMode

spectators\b (\bH\x88
rated	 (\bH\x88
	feed_finee (\bH\x07\x88
	swap_finef (\bH\b\x88\x1B
swap_tile_fineg (\bH	\x88
\rlay_off_limith (\bH
\x88
full_group_swapi (\bH\v\x88&
escalation_spares_partnerj (\bH\f\x88
four_pairs_voidk (\bH\r\x88
from_hand_any_timel (\bH\x88 
partner_keeps_finesm (\bH\x88B	
\x07_roundsB\v
	_partnersB
\r_collect_fineB\v
	_assistedB
\r_turn_secondsB\r
\v_spectatorsB\b
_ratedB\f

_feed_fineB\f

_swap_fineB
_swap_tile_fineB
_lay_off_limitB
_full_group_swapB
_escalation_spares_partnerB
_four_pairs_voidB
_from_hand_any_timeB
_partner_keeps_fines*i

Escalation
ESCALATION_UNSPECIFIED\0
ESCALATION_NONE
ESCALATION_FIRST
ESCALATION_EVERY*c
\bChatMode
CHAT_MODE_UNSPECIFIED\0
CHAT_MODE_FREE
CHAT_MODE_PHRASES
\rCHAT_MODE_OFF*\x86
\rUnratedReason
UNRATED_REASON_UNSPECIFIED\0
UNRATED_REASON_RULES
UNRATED_REASON_BOT#
UNRATED_REASON_REPEATED_LINE_UP*c
\bBotLevel
BOT_LEVEL_UNSPECIFIED\0
BOT_LEVEL_EASY
BOT_LEVEL_NORMAL
BOT_LEVEL_HARDBQ

okey101.v1B
RulesProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`)),Li=C(ye,0),Um=x(ye,0),$0=N(Um),qm=x(ye,1),j0=N(qm);var Hm=x(ye,3),Sa=N(Hm);var qe=O(L(`
okey101/v1/game.proto
okey101.v1"\xC4
\bGameSeat
	player_id (	'
	bot_level (2.okey101.v1.BotLevel

substitute (\b
	connected (\b\f
away (\b
	dismissed (\b
\x07penalty\x07 (/
\vleaver_time\b (\v2.google.protobuf.Timestamp\r
place	 (\f
name
 (	
rating\v (H\0\x88
\btimeouts\f (
\x07cut_off\r (\b

unattended (\bB	
\x07_rating"
\vRoundScores
scores ("\xA7
\bGameView
\x07game_id (	
\btable_id (	%
rules (\v2.okey101.v1.TableRules\r
rated (\b

commitment (\f
\x07entropy (\f&
status\x07 (2.okey101.v1.GameStatus#
seats\b (\v2.okey101.v1.GameSeat,
\vpast_rounds	 (\v2.okey101.v1.RoundScores
\fround_number
 (%
round\v (\v2.okey101.v1.RoundState'
result\f (\v2.okey101.v1.RoundResult,
\bdeadline\r (\v2.google.protobuf.Timestamp/
\vserver_time (\v2.google.protobuf.Timestamp
seat (H\0\x88
hand (\v2.okey101.v1.Tile+
\rallowed_moves (2.okey101.v1.MoveKind+
\vabort_cause (2.okey101.v1.AbortCause
\fchosen_deals (\b1
\rwait_end_time (\v2.google.protobuf.TimestampB\x07
_seat"\xAD
	GameEvent;
\rround_started (\v2".okey101.v1.GameEvent.RoundStartedH\07
\vmove_played (\v2 .okey101.v1.GameEvent.MovePlayedH\0.
\vround_ended (\v2.okey101.v1.RoundResultH\09
\fseat_changed (\v2!.okey101.v1.GameEvent.SeatChangedH\0=
clock_extended (\v2#.okey101.v1.GameEvent.ClockExtendedH\05

game_ended (\v2.okey101.v1.GameEvent.GameEndedH\0$
\fRoundStarted
\fround_number (}

MovePlayed\f
seat (
move (\v2.okey101.v1.Move 
actor (2.okey101.v1.Actor
drawn (\v2.okey101.v1.TileV
\vSeatChanged\f
seat (&
change (2.okey101.v1.SeatChange
	player_id (	
\rClockExtended3
	GameEnded&
status (2.okey101.v1.GameStatusB
kind"\xAE

GameUpdate
\bsequence (%
events (\v2.okey101.v1.GameEvent

request_id (	"
view (\v2.okey101.v1.GameView\r
reset (\b 
hints (\v2.okey101.v1.Hints*\x92

GameStatus\x1B
GAME_STATUS_UNSPECIFIED\0
GAME_STATUS_PLAYING\x1B
GAME_STATUS_SCORE_SHEET
GAME_STATUS_FINISHED
GAME_STATUS_ABORTED*\xB0

AbortCause\x1B
ABORT_CAUSE_UNSPECIFIED\0
ABORT_CAUSE_ALL_LEFT
ABORT_CAUSE_STUDIO
ABORT_CAUSE_CALLED_OFF
ABORT_CAUSE_SERVER_FAULT
ABORT_CAUSE_ABANDONED*Q
Actor
ACTOR_UNSPECIFIED\0
\fACTOR_PLAYER\r
	ACTOR_BOT
\fACTOR_SERVER*\xDC

SeatChange\x1B
SEAT_CHANGE_UNSPECIFIED\0
SEAT_CHANGE_CONNECTED
SEAT_CHANGE_DISCONNECTED
SEAT_CHANGE_AWAY
SEAT_CHANGE_BACK
SEAT_CHANGE_LEFT\x1B
SEAT_CHANGE_SUBSTITUTED
SEAT_CHANGE_DISMISSED\x07BP

okey101.v1B	GameProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[me,Ru,he,ye,ke]),Di=C(qe,0);var Ci=C(qe,4),Km=x(qe,0),I0=N(Km),Ym=x(qe,1),Mi=N(Ym),Vm=x(qe,2),Ra=N(Vm);var Gi=O(L(`
okey101/v1/review.proto
okey101.v1"\xC5
\bTurnFact"
kind (2.okey101.v1.FactKind\f
size (
melds (\v2.okey101.v1.Meld
tiles (\v2.okey101.v1.Tile$
\x07offence (2.okey101.v1.Offence
taken (\v2.okey101.v1.Tile"\xEA

TurnReview
\fround_number (
\vturn_number (
\bposition (\f
seat (
	player_id (	
counts (\b
hand\x07 (\v2.okey101.v1.Tile
drawn\b (\v2.okey101.v1.Tile 
played	 (\v2.okey101.v1.Move
best
 (\v2.okey101.v1.Move
expected_score\v (\f
loss\f (\f
luck\r (

is_mistake (\b#
facts (\v2.okey101.v1.TurnFact"E

CostlyTurn
\fround_number (
\vturn_number (\f
loss ("\xBF

SeatReview
\vpoints_lost (
\bmistakes (/
costliest_turns (\v2.okey101.v1.CostlyTurn\f
luck (
	deal_luck (
	draw_luck (\r
okeys\x07 (
expected_okeys\b ("V
Review%
seats (\v2.okey101.v1.SeatReview%
turns (\v2.okey101.v1.TurnReview",
	BoardPlay
moves (\v2.okey101.v1.Move*\x9F
\bFactKind
FACT_KIND_UNSPECIFIED\0
FACT_KIND_COULD_FINISH#
FACT_KIND_COULD_OPEN_WITH_MELDS#
FACT_KIND_COULD_OPEN_WITH_PAIRS
FACT_KIND_COULD_WIN_OKEY
FACT_KIND_COULD_PLAY_MORE
FACT_KIND_OFFER_WAS_USABLE 
FACT_KIND_DISCARD_WAS_USEFUL\x07
FACT_KIND_FINED\bBR

okey101.v1B\vReviewProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[he,ke]);var X0=O(L(`
okey101/v1/engine.proto
okey101.v1"\xE5
GameSessionRequest
\x07call_id (\r
\faccess_token (	H\0-
watch (\v2.okey101.v1.WatchGameRequestH\0'
play (\v2.okey101.v1.PlayRequestH\09
open_from_rack (\v2.okey101.v1.OpenFromRackRequestH\02

score_rack (\v2.okey101.v1.ScoreRackRequestH\00
	get_hints\x07 (\v2\x1B.okey101.v1.GetHintsRequestH\00
	come_back\b (\v2\x1B.okey101.v1.ComeBackRequestH\0C
dismiss_score_sheet	 (\v2$.okey101.v1.DismissScoreSheetRequestH\0.
\bget_game
 (\v2.okey101.v1.GetGameRequestH\0B
kind"\xCF
GameSessionResponse
\x07call_id (\r(
update (\v2.okey101.v1.GameUpdateH\0/
	heartbeat (\v2.google.protobuf.TimestampH\0)
error (\v2.okey101.v1.SessionErrorH\0E
\faccess_token (\v2-.okey101.v1.GameSessionResponse.TokenAcceptedH\0;
watch (\v2*.okey101.v1.GameSessionResponse.WatchEndedH\0(
play\x07 (\v2.okey101.v1.PlayResponseH\0:
open_from_rack\b (\v2 .okey101.v1.OpenFromRackResponseH\03

score_rack	 (\v2.okey101.v1.ScoreRackResponseH\01
	get_hints
 (\v2.okey101.v1.GetHintsResponseH\01
	come_back\v (\v2.okey101.v1.ComeBackResponseH\0D
dismiss_score_sheet\f (\v2%.okey101.v1.DismissScoreSheetResponseH\0/
\bget_game\r (\v2\x1B.okey101.v1.GetGameResponseH\0
\rTokenAccepted\f

WatchEndedB
kind"\xB6
\fSessionError
reason (	
\x07message (	8
\bmetadata (\v2&.okey101.v1.SessionError.MetadataEntry\f
code (\f
call (	/
\rMetadataEntry\v
key (	\r
value (	:8"!
GetGameRequest
\x07game_id (	"G
GetGameResponse
\bsequence ("
view (\v2.okey101.v1.GameView"g
WatchGameRequest
\x07game_id (	\x1B
after_sequence (H\0\x88

with_hints (\bB
_after_sequence"\xA1
WatchGameResponse(
update (\v2.okey101.v1.GameUpdateH\0/
	heartbeat (\v2.google.protobuf.TimestampH\0)
error (\v2.okey101.v1.SessionErrorH\0B
kind"\x81
\vPlayRequest
\x07game_id (	

request_id (	
moves (\v2.okey101.v1.Move
\rseen_sequence (H\0\x88B
_seen_sequence" 
\fPlayResponse
\bsequence ("\xB1
OpenFromRackRequest
\x07game_id (	

request_id (	
rack (\v2.okey101.v1.Rack'
style (2.okey101.v1.OpeningStyle
\rseen_sequence (H\0\x88B
_seen_sequence"(
OpenFromRackResponse
\bsequence ("C
ScoreRackRequest
\x07game_id (	
rack (\v2.okey101.v1.Rack"i
ScoreRackResponse)
\bby_melds (\v2.okey101.v1.Arrangement)
\bby_pairs (\v2.okey101.v1.Arrangement""
GetHintsRequest
\x07game_id (	"F
GetHintsResponse
\bsequence ( 
hints (\v2.okey101.v1.Hints"6
ComeBackRequest
\x07game_id (	

request_id (	"$
ComeBackResponse
\bsequence ("U
DismissScoreSheetRequest
\x07game_id (	

request_id (	
\fround_number ("-
DismissScoreSheetResponse
\bsequence ("*
ListRoundResultsRequest
\x07game_id (	"D
ListRoundResultsResponse(
\x07results (\v2.okey101.v1.RoundResult"$
ExportGameRequest
\x07game_id (	"$
ExportGameResponse
record (	"b
ReplayRoundRequest
\x07game_id (	
\fround_number (
	page_size (

page_token (	"\xF5
\bPosition
move (\v2.okey101.v1.Move\f
seat (%
round (\v2.okey101.v1.RoundState
hands (\v2.okey101.v1.Hand(
time (\v2.google.protobuf.Timestamp 
actor (2.okey101.v1.Actor'
\x07holders\x07 (\v2.okey101.v1.SeatHolder"d

SeatHolder
	player_id (	\f
name (	'
	bot_level (2.okey101.v1.BotLevel\f
away (\b"W
ReplayRoundResponse'
	positions (\v2.okey101.v1.Position
next_page_token (	"$
ReviewGameRequest
\x07game_id (	"b
ReviewGameResponse
\vrounds_done (
\vround_count ("
review (\v2.okey101.v1.Review"m
TryTurnRequest
\x07game_id (	
\fround_number (
\vturn_number (
moves (\v2.okey101.v1.Move"\xAD
TryTurnResponse%
round (\v2.okey101.v1.RoundState%
hand (\v2.okey101.v1.Arrangement$
plays (\v2.okey101.v1.BoardPlay&
review (\v2.okey101.v1.TurnReview2\xC8\b
\rEngineServiceR
\vGameSession.okey101.v1.GameSessionRequest.okey101.v1.GameSessionResponse(0B
\x07GetGame.okey101.v1.GetGameRequest\x1B.okey101.v1.GetGameResponseJ
	WatchGame.okey101.v1.WatchGameRequest.okey101.v1.WatchGameResponse09
Play.okey101.v1.PlayRequest.okey101.v1.PlayResponseQ
\fOpenFromRack.okey101.v1.OpenFromRackRequest .okey101.v1.OpenFromRackResponseH
	ScoreRack.okey101.v1.ScoreRackRequest.okey101.v1.ScoreRackResponseE
\bGetHints\x1B.okey101.v1.GetHintsRequest.okey101.v1.GetHintsResponseE
\bComeBack\x1B.okey101.v1.ComeBackRequest.okey101.v1.ComeBackResponse\`
DismissScoreSheet$.okey101.v1.DismissScoreSheetRequest%.okey101.v1.DismissScoreSheetResponse]
ListRoundResults#.okey101.v1.ListRoundResultsRequest$.okey101.v1.ListRoundResultsResponseK

ExportGame.okey101.v1.ExportGameRequest.okey101.v1.ExportGameResponseN
\vReplayRound.okey101.v1.ReplayRoundRequest.okey101.v1.ReplayRoundResponseK

ReviewGame.okey101.v1.ReviewGameRequest.okey101.v1.ReviewGameResponseB
\x07TryTurn.okey101.v1.TryTurnRequest\x1B.okey101.v1.TryTurnResponseBR

okey101.v1B\vEngineProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[me,Ru,qe,Gi,he,ye,ke]),Ea=C(X0,0),Bi=C(X0,1);var fn=Xe(X0,0);var Ta=O(L(`
okey101/v1/friends.proto
okey101.v1"\x80
Friend"
player (\v2.okey101.v1.Player*

friendship (2.okey101.v1.Friendship&
\bactivity (2.okey101.v1.Activity"=
RequestFriendRequest

request_id (	
	player_id (	";
RequestFriendResponse"
friend (\v2.okey101.v1.Friend"<
AcceptFriendRequest

request_id (	
	player_id (	":
AcceptFriendResponse"
friend (\v2.okey101.v1.Friend"<
RemoveFriendRequest

request_id (	
	player_id (	"
RemoveFriendResponse";
ListFriendsRequest
	page_size (

page_token (	"S
ListFriendsResponse#
\x07friends (\v2.okey101.v1.Friend
next_page_token (	";
BlockPlayerRequest

request_id (	
	player_id (	"
BlockPlayerResponse"=
UnblockPlayerRequest

request_id (	
	player_id (	"
UnblockPlayerResponse"B
ListBlockedPlayersRequest
	page_size (

page_token (	"Z
ListBlockedPlayersResponse#
\x07players (\v2.okey101.v1.Player
next_page_token (	"<
SetInvisibleRequest

request_id (	
	invisible (\b"
SetInvisibleResponse*\x93

Friendship
FRIENDSHIP_UNSPECIFIED\0
FRIENDSHIP_NONE\x1B
FRIENDSHIP_REQUEST_SENT
\x1BFRIENDSHIP_REQUEST_RECEIVED
FRIENDSHIP_FRIENDS*{
\bActivity
ACTIVITY_UNSPECIFIED\0
ACTIVITY_OFFLINE
ACTIVITY_ONLINE
ACTIVITY_WAITING
ACTIVITY_PLAYINGBS

okey101.v1B\fFriendsProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[p0]);var Wm=x(Ta,0),Fi=N(Wm);var Ui=O(L(`
okey101/v1/history.proto
okey101.v1"\xA6

MyGameSeat"
player (\v2.okey101.v1.Player'
	bot_level (2.okey101.v1.BotLevel+
starting_player (\v2.okey101.v1.Player
\x07penalty (\r
place ("\xB5
MyGame
\x07game_id (	
\bsalon_id (	%
rules (\v2.okey101.v1.TableRules\r
rated (\b1
unrated_reason (2.okey101.v1.UnratedReason
counts_for_season (\b&
status\x07 (2.okey101.v1.GameStatus+
\vabort_cause\b (2.okey101.v1.AbortCause%
seats	 (\v2.okey101.v1.MyGameSeat
seat
 (H\0\x88.

start_time\v (\v2.google.protobuf.Timestamp,
\bend_time\f (\v2.google.protobuf.Timestamp
voided\r (\bB\x07
_seat";
ListMyGamesRequest
	page_size (

page_token (	"Q
ListMyGamesResponse!
games (\v2.okey101.v1.MyGame
next_page_token (	BS

okey101.v1B\fHistoryProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[me,p0,qe,ye]);var Q0=O(L(`
okey101/v1/rating.proto
okey101.v1"\x9A
\x07Profile
	player_id (	
rating (\r
games (\f
wins (
losses (
	abandoned (
\bwin_rate\x07 (\f
rank\b (\f
name	 (	"\xFC
\fRatingChange
	player_id (	
\x07game_id (	(
reason (2.okey101.v1.RatingReason$
\x07outcome (2.okey101.v1.Outcome
points (
\frating_after (/
\vcreate_time\x07 (\v2.google.protobuf.Timestamp
	season_id\b (
act_id	 ("&
GetProfileRequest
	player_id (	":
GetProfileResponse$
\x07profile (\v2.okey101.v1.Profile"-
BatchGetProfilesRequest

player_ids (	"A
BatchGetProfilesResponse%
\bprofiles (\v2.okey101.v1.Profile"_
ListHistoryRequest
	player_id (	
	page_size (

page_token (	
\x07game_id (	"Y
ListHistoryResponse)
\x07changes (\v2.okey101.v1.RatingChange
next_page_token (	"R
ListLeaderboardRequest
	page_size (

page_token (	
	around_me (\b"v
ListLeaderboardResponse%
\bprofiles (\v2.okey101.v1.Profile
next_page_token (	\x1B
previous_page_token (	"\x87
Season

id (.

start_time (\v2.google.protobuf.Timestamp,
\bend_time (\v2.google.protobuf.Timestamp
\vranks_fixed (\b"l
SeasonStanding
	player_id (	\f
name (	\f
rank (
points (\r
games (\f
wins (";
ListSeasonsRequest
	page_size (

page_token (	"S
ListSeasonsResponse#
\x07seasons (\v2.okey101.v1.Season
next_page_token (	"k
ListSeasonLeaderboardRequest
	page_size (

page_token (	
	around_me (\b
	season_id ("\xA8
ListSeasonLeaderboardResponse-
	standings (\v2.okey101.v1.SeasonStanding
next_page_token (	\x1B
previous_page_token (	"
season (\v2.okey101.v1.Season*W
\x07Outcome
OUTCOME_UNSPECIFIED\0
\vOUTCOME_WIN
\fOUTCOME_LOSS
\fOUTCOME_NONE*\xC9
\fRatingReason
RATING_REASON_UNSPECIFIED\0
RATING_REASON_RESULT
RATING_REASON_WAIVED
RATING_REASON_LEFT
RATING_REASON_STRUCK
RATING_REASON_ADJUSTED
RATING_REASON_VOIDED2\xA5
\rRatingServiceK

GetProfile.okey101.v1.GetProfileRequest.okey101.v1.GetProfileResponse]
BatchGetProfiles#.okey101.v1.BatchGetProfilesRequest$.okey101.v1.BatchGetProfilesResponseN
\vListHistory.okey101.v1.ListHistoryRequest.okey101.v1.ListHistoryResponseZ
ListLeaderboard".okey101.v1.ListLeaderboardRequest#.okey101.v1.ListLeaderboardResponseN
\vListSeasons.okey101.v1.ListSeasonsRequest.okey101.v1.ListSeasonsResponsel
ListSeasonLeaderboard(.okey101.v1.ListSeasonLeaderboardRequest).okey101.v1.ListSeasonLeaderboardResponseBR

okey101.v1B\vRatingProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[me]);var zm=x(Q0,0),wa=N(zm),$m=x(Q0,1),xt=N($m),qi=Xe(Q0,0);var Eu=O(L(`
okey101/v1/status.proto
okey101.v1"\xA7
\vMaintenance3
notice (\v2#.okey101.v1.Maintenance.NoticeEntry
new_games_paused (\b
min_client_version (	-
\vNoticeEntry\v
key (	\r
value (	:8"\x9C
\fServerStatus,
\vmaintenance (\v2.okey101.v1.Maintenance
\fonline_count (
\rplaying_count (
running_game_count (
\rpasswords_off (\b"
GetServerStatusRequest"C
GetServerStatusResponse(
status (\v2.okey101.v1.ServerStatusBR

okey101.v1B\vStatusProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`));var f0=O(L(`
okey101/v1/lobby.proto
okey101.v1"\xBF
	TableSeat"
player (\v2.okey101.v1.Player'
	bot_level (2.okey101.v1.BotLevel\r
ready (\b\f
held (\b
invitation_code (	2
start_deadline (\v2.google.protobuf.Timestamp-
\fstart_undone\x07 (2.okey101.v1.StartUndone1
\rhold_end_time\b (\v2.google.protobuf.Timestamp
invited_player_id	 (	"\xBF
Table

id (	
\x07version ('
status (2.okey101.v1.TableStatus%
rules (\v2.okey101.v1.TableRules$
seats (\v2.okey101.v1.TableSeat
host_player_id (	
\x07game_id\x07 (	

commitment\b (\f
\flast_game_id	 (	/
\vcreate_time
 (\v2.google.protobuf.Timestamp
\bsalon_id\v (	
\x07private\f (\b
invitation_code\r (	1
\rbot_fill_time (\v2.google.protobuf.Timestamp.
\rstart_failure (2.okey101.v1.ErrorReason
\breserved (\b
\vown_entropy (\fH\0\x88
	matchmade (\b
\rwaiting_count (\r
rated (\b1
unrated_reason (2.okey101.v1.UnratedReason
counts_for_season (\b
\rentropy_seals (\f
ticket (\b
caller_removed (\bB
\f_own_entropy"\xAA
CreateTableRequest

request_id (	%
rules (\v2.okey101.v1.TableRules
seat (H\0\x88
\bsalon_id (	
\x07private (\b
hold_opposite_seat (\bB\x07
_seat"7
CreateTableResponse 
table (\v2.okey101.v1.Table"<
GetTableRequest
\btable_id (	
invitation_code (	"4
GetTableResponse 
table (\v2.okey101.v1.Table"c
ListTablesRequest
	page_size (

page_token (	'
filter (\v2.okey101.v1.TableFilter"P
ListTablesResponse!
tables (\v2.okey101.v1.Table
next_page_token (	"Z
WatchTableRequest
\btable_id (	
invitation_code (	
after_chat_line_id ("\xC7
WatchTableResponse"
table (\v2.okey101.v1.TableH\0/
	heartbeat (\v2.google.protobuf.TimestampH\0)
	chat_line (\v2.okey101.v1.ChatLineH\0)
error (\v2.okey101.v1.SessionErrorH\0B
kind"\x89
JoinTableRequest

request_id (	
\btable_id (	
seat (H\0\x88
invitation_code (	
hold_opposite_seat (\bB\x07
_seat"5
JoinTableResponse 
table (\v2.okey101.v1.Table"U
LeaveTableRequest

request_id (	
\btable_id (	
only_while_waiting (\b"
LeaveTableResponse"v
\rAddBotRequest

request_id (	
\btable_id (	
seat (H\0\x88#
level (2.okey101.v1.BotLevelB\x07
_seat"2
AddBotResponse 
table (\v2.okey101.v1.Table"\xA3
StartGameRequest

request_id (	
\btable_id (	

commitment (\f
\x07entropy (\f\x1B
seen_bot_count (H\0\x88
\fentropy_seal (\fB
_seen_bot_count"5
StartGameResponse 
table (\v2.okey101.v1.Table"M
RevealEntropyRequest

request_id (	
\btable_id (	
\x07entropy (\f"9
RevealEntropyResponse 
table (\v2.okey101.v1.Table"\xF2
Salon

id (	\f
name (	-
\rdefault_rules (\v2.okey101.v1.TableRules

min_rating (H\0\x88

max_rating (H\x88
\fplayer_count (\x1B
waiting_table_count\x07 (\x1B
playing_table_count\b (
\vstudio_only	 (\b
	admission
 (\b
locked\v (	\f
bots\f (\b
\vsubstitutes\r (\b
private_tables (\b
rated_private_tables (\b:
\rpublic_fields (\v2#.okey101.v1.Salon.PublicFieldsEntry3
PublicFieldsEntry\v
key (	\r
value (	:8B\r
\v_min_ratingB\r
\v_max_rating"
ListSalonsRequest"7
ListSalonsResponse!
salons (\v2.okey101.v1.Salon"\x94
\vTableFilter
\bsalon_id (	'
status (2.okey101.v1.TableStatus%
rules (\v2.okey101.v1.TableRules
	free_seat (\b
\bbot_seat (\b"f
WatchTablesRequest
	page_size ('
filter (\v2.okey101.v1.TableFilter
\fchanges_only (\b"a
TableListChanges!
tables (\v2.okey101.v1.Table
	table_ids (	
next_page_token (	"\xDA
WatchTablesResponse.
page (\v2.okey101.v1.ListTablesResponseH\0/
	heartbeat (\v2.google.protobuf.TimestampH\0/
\x07changes (\v2.okey101.v1.TableListChangesH\0)
error (\v2.okey101.v1.SessionErrorH\0B
kind"\xAE
QuickPlayRequest

request_id (	
\bsalon_id (	%
rules (\v2.okey101.v1.TableRules
bot_fill_seconds (H\0\x88
partner_player_id (	B
_bot_fill_seconds"5
QuickPlayResponse 
table (\v2.okey101.v1.Table"
GetMySeatRequest"\x83
GetMySeatResponse 
table (\v2.okey101.v1.Table
seat (H\0\x880
\fban_end_time (\v2.google.protobuf.TimestampB\x07
_seat"H
HoldSeatRequest

request_id (	
\btable_id (	
\x07release (\b"4
HoldSeatResponse 
table (\v2.okey101.v1.Table"n
RemovePlayerRequest

request_id (	
\btable_id (	
	player_id (	H\0
\bbot_seat (H\0B\b
target"8
RemovePlayerResponse 
table (\v2.okey101.v1.Table"p
TakeOverSeatRequest

request_id (	
\btable_id (	
seat (H\0\x88
invitation_code (	B\x07
_seat"8
TakeOverSeatResponse 
table (\v2.okey101.v1.Table"\xC2
\rStudioMessage\f
kind (	\f
text (	1
data (\v2#.okey101.v1.StudioMessage.DataEntry
sender_player_id (	\x1B
recipient_player_id (	+
	DataEntry\v
key (	\r
value (	:8"\xF3
\bChatLine

id ("
player (\v2.okey101.v1.Player/
\vcreate_time (\v2.google.protobuf.Timestamp
text (	H\0$
phrase (2.okey101.v1.PhraseH\03
studio_message\x07 (\v2.okey101.v1.StudioMessageH\0
\btable_id (	B	
\x07content"x
SendChatRequest

request_id (	
\btable_id (	
text (	H\0$
phrase (2.okey101.v1.PhraseH\0B	
\x07content"(
SendChatResponse
\fchat_line_id ("O
ReportChatRequest

request_id (	
\btable_id (	
\fchat_line_id ("
ReportChatResponse"\x84
ReportPlayerRequest

request_id (	
	player_id (	$
kind (2.okey101.v1.ReportKind
\x07game_id (	
\x07comment (	"
ReportPlayerResponse":
CancelStartRequest

request_id (	
\btable_id (	"7
CancelStartResponse 
table (\v2.okey101.v1.Table"b
InviteFriendRequest

request_id (	
\btable_id (	
	player_id (	

as_partner (\b"8
InviteFriendResponse 
table (\v2.okey101.v1.Table"R
CancelInvitationRequest

request_id (	
\btable_id (	
	player_id (	"
CancelInvitationResponse"u

Invitation 
table (\v2.okey101.v1.Table#
\x07inviter (\v2.okey101.v1.Player\f
seat (

as_partner (\b"\xBF
\x07MyEvent

id ((
time (\v2.google.protobuf.Timestamp,
seated (\v2.okey101.v1.MyEvent.SeatedH\07
\fgame_started (\v2.okey101.v1.MyEvent.GameStartedH\01
	seat_lost (\v2.okey101.v1.MyEvent.SeatLostH\0.
\x07invited (\v2\x1B.okey101.v1.MyEvent.InvitedH\0"
friend_request_player_id\x07 (	H\0
new_friend_player_id\b (	H\02
rating_changed	 (\v2.okey101.v1.RatingChangeH\0
ended_sign_in_id
 (	H\0
declining_player_id\v (	H\03
studio_message\f (\v2.okey101.v1.StudioMessageH\0
Seated
\btable_id (	0
\vGameStarted
\btable_id (	
\x07game_id (	F
\bSeatLost
\btable_id (	(
cause (2.okey101.v1.SeatLossCause.
\x07Invited
\btable_id (	
	player_id (	B
kind"\x94
\x07MyState"
player (\v2.okey101.v1.Player 
table (\v2.okey101.v1.Table
seat (H\0\x88/
	seat_lost (\v2.okey101.v1.MyEvent.SeatLost0
\fban_end_time (\v2.google.protobuf.Timestamp+
\vinvitations (\v2.okey101.v1.Invitation
rating\x07 (H\x88
	invisible\b (\b,
\vmaintenance	 (\v2.okey101.v1.Maintenance
admitted_salon_ids
 (	
leaver_ban_seconds\v (B\x07
_seatB	
\x07_rating"\x8F
\bMyUpdate"
state (\v2.okey101.v1.MyState#
\x07friends (\v2.okey101.v1.Friend#
events (\v2.okey101.v1.MyEvent
\rlast_event_id ("@
WatchMeRequest\x1B
after_event_id (H\0\x88B
_after_event_id"\x9D
WatchMeResponse&
update (\v2.okey101.v1.MyUpdateH\0/
	heartbeat (\v2.google.protobuf.TimestampH\0)
error (\v2.okey101.v1.SessionErrorH\0B
kind*\x93
\vTableStatus
TABLE_STATUS_UNSPECIFIED\0
TABLE_STATUS_WAITING
TABLE_STATUS_STARTING
TABLE_STATUS_PLAYING
TABLE_STATUS_CLOSED*\x96
\vStartUndone
START_UNDONE_UNSPECIFIED\0
START_UNDONE_ABSENT\x1B
START_UNDONE_BOT_SEATED\x1B
START_UNDONE_TAKEN_BACK
START_UNDONE_MOVED*\xF5
Phrase
PHRASE_UNSPECIFIED\0
\fPHRASE_HELLO
PHRASE_GOOD_LUCK
PHRASE_WELL_PLAYED
\rPHRASE_THANKS
\fPHRASE_SORRY
PHRASE_HURRY_UP
PHRASE_BE_RIGHT_BACK\x07
PHRASE_GOOD_GAME\b
PHRASE_PLAY_AGAIN	
PHRASE_GOODBYE
*o

ReportKind\x1B
REPORT_KIND_UNSPECIFIED\0
REPORT_KIND_CHAT
REPORT_KIND_NAME
REPORT_KIND_CHEATING*\xD7
\rSeatLossCause
\x1BSEAT_LOSS_CAUSE_UNSPECIFIED\0
SEAT_LOSS_CAUSE_LEFT\x1B
SEAT_LOSS_CAUSE_REMOVED
SEAT_LOSS_CAUSE_NO_START
SEAT_LOSS_CAUSE_TABLE_IDLE
SEAT_LOSS_CAUSE_AWAY
SEAT_LOSS_CAUSE_BANNED
SEAT_LOSS_CAUSE_NO_PARTNER\x07
SEAT_LOSS_CAUSE_CANCELLED\b
SEAT_LOSS_CAUSE_GAME_OVER	
SEAT_LOSS_CAUSE_STUDIO
'
#SEAT_LOSS_CAUSE_ADMISSION_WITHDRAWN\v
SEAT_LOSS_CAUSE_MOVED\f
SEAT_LOSS_CAUSE_ABSENT\r 
SEAT_LOSS_CAUSE_START_FAILED2\xDE
\fLobbyServiceN
\vCreateTable.okey101.v1.CreateTableRequest.okey101.v1.CreateTableResponseE
\bGetTable\x1B.okey101.v1.GetTableRequest.okey101.v1.GetTableResponseK

ListTables.okey101.v1.ListTablesRequest.okey101.v1.ListTablesResponseM

WatchTable.okey101.v1.WatchTableRequest.okey101.v1.WatchTableResponse0H
	JoinTable.okey101.v1.JoinTableRequest.okey101.v1.JoinTableResponseK

LeaveTable.okey101.v1.LeaveTableRequest.okey101.v1.LeaveTableResponse?
AddBot.okey101.v1.AddBotRequest.okey101.v1.AddBotResponseH
	StartGame.okey101.v1.StartGameRequest.okey101.v1.StartGameResponseT
\rRevealEntropy .okey101.v1.RevealEntropyRequest!.okey101.v1.RevealEntropyResponseK

ListSalons.okey101.v1.ListSalonsRequest.okey101.v1.ListSalonsResponseP
\vWatchTables.okey101.v1.WatchTablesRequest.okey101.v1.WatchTablesResponse0H
	QuickPlay.okey101.v1.QuickPlayRequest.okey101.v1.QuickPlayResponseH
	GetMySeat.okey101.v1.GetMySeatRequest.okey101.v1.GetMySeatResponseE
\bHoldSeat\x1B.okey101.v1.HoldSeatRequest.okey101.v1.HoldSeatResponseQ
\fRemovePlayer.okey101.v1.RemovePlayerRequest .okey101.v1.RemovePlayerResponseQ
\fTakeOverSeat.okey101.v1.TakeOverSeatRequest .okey101.v1.TakeOverSeatResponseE
\bSendChat\x1B.okey101.v1.SendChatRequest.okey101.v1.SendChatResponseK

ReportChat.okey101.v1.ReportChatRequest.okey101.v1.ReportChatResponseQ
\fReportPlayer.okey101.v1.ReportPlayerRequest .okey101.v1.ReportPlayerResponseN
\vCancelStart.okey101.v1.CancelStartRequest.okey101.v1.CancelStartResponseD
\x07WatchMe.okey101.v1.WatchMeRequest\x1B.okey101.v1.WatchMeResponse0N
\vListMyGames.okey101.v1.ListMyGamesRequest.okey101.v1.ListMyGamesResponseT
\rRequestFriend .okey101.v1.RequestFriendRequest!.okey101.v1.RequestFriendResponseQ
\fAcceptFriend.okey101.v1.AcceptFriendRequest .okey101.v1.AcceptFriendResponseQ
\fRemoveFriend.okey101.v1.RemoveFriendRequest .okey101.v1.RemoveFriendResponseN
\vListFriends.okey101.v1.ListFriendsRequest.okey101.v1.ListFriendsResponseQ
\fSetInvisible.okey101.v1.SetInvisibleRequest .okey101.v1.SetInvisibleResponseQ
\fInviteFriend.okey101.v1.InviteFriendRequest .okey101.v1.InviteFriendResponse]
CancelInvitation#.okey101.v1.CancelInvitationRequest$.okey101.v1.CancelInvitationResponseN
\vBlockPlayer.okey101.v1.BlockPlayerRequest.okey101.v1.BlockPlayerResponseT
\rUnblockPlayer .okey101.v1.UnblockPlayerRequest!.okey101.v1.UnblockPlayerResponsec
ListBlockedPlayers%.okey101.v1.ListBlockedPlayersRequest&.okey101.v1.ListBlockedPlayersResponseZ
GetServerStatus".okey101.v1.GetServerStatusRequest#.okey101.v1.GetServerStatusResponseBQ

okey101.v1B
LobbyProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[me,p0,X0,tu,Ta,Ui,Q0,ye,Eu]);var jm=x(f0,0),Ne=N(jm),Xm=x(f0,1),e0=N(Xm),Qm=x(f0,2),He=N(Qm),Zm=x(f0,3),Ke=N(Zm);var A0=Xe(f0,0);var Hi="start",Jm=6e4,Nt=t=>re(x0(z0(t))),Tu=({fixed:t,entropy:e})=>t?.seals[t.seat]===Nt(e),Ki=(t,e)=>t?.begunGameId===e||t?.fixed?.gameId===e,wu=class{store;constructor(e){this.store=e}get latest(){return this.store.load(Hi)}set latest(e){this.store.save(Hi,e)}seal({id:e,lastGameId:n,version:u,commitment:o}){let a=this.latest?.fixed;if(a?.commitment===re(o)&&u<=a.version)return;let i=Date.now()-(this.latest?.fixedAtMs??-1/0)<Jm?this.latest:this.pendingAt(e);if(i&&!i.fixed)return z0(Nt(i.entropy));let c=re(Rt(32)),l=i?[...i.spent,...Tu(i)?[i.entropy]:[]]:[];return this.latest={tableId:e,version:Number(u),lastGameId:n,entropy:c,spent:l},z0(Nt(c))}track(e,n){let u=this.pendingAt(e.id);if(!u||e.version<(u.fixed?.version??u.version))return;let{status:o,gameId:a,matchmade:s,lastGameId:i}=e;if(u.fixed&&i!==u.lastGameId)this.latest={...u,begunGameId:u.fixed.gameId};else if(o===Ne.PLAYING)this.latest={...u,begunGameId:a,fixedAtMs:void 0};else if(o===Ne.WAITING)u.fixed&&(this.latest={...u,failed:!0});else if(e.entropySeals.length===4&&!u.failed){let[c,l]=[re(e.commitment),e.entropySeals.map(re)],m={gameId:a,commitment:c,seat:n,seals:l,matchmade:s},y=u.fixed??{...m,version:Number(e.version)};if(this.latest={fixedAtMs:Date.now(),...u,lastGameId:i,fixed:y},JSON.stringify({...m,version:y.version})===JSON.stringify(y)&&Tu({...u,fixed:y}))return z0(u.entropy)}}failedStarts(e){let n=this.pendingAt(e);return n?n.spent.length+Number(Tu(n)):0}sealFor(e){let n=this.latest;return n&&Ki(n,e)?Nt(n.entropy):void 0}check(e,n){let[u,o]=[this.latest,n.entropy.map(re)],a=u!==void 0&&o.includes(u.entropy),s=u?.spent.some(f=>o.includes(f))??!1,i=a||Ki(u,e)?u:void 0,c=!a&&(i?.failed||i?.fixed?.matchmade&&i.fixed.gameId!==e),l=c?void 0:i?.fixed,m=[0,1,2,3].filter(f=>l?.seals[f]&&l.seals[f]!==Nt(o[f]??"")),y=l!==void 0&&(l.gameId!==e||l.commitment!==re(n.commitment)||l.seat!==(n.seat??l.seat)||o.length!==4||o.some((f,g)=>f&&Nt(f)!==l.seals[g])),d=n.seat!==void 0&&!n.seats[n.seat]?.substitute;return{mismatch:s||y,counted:a,ownLeftOut:d&&!a&&(i!==void 0||!o[n.seat??0]),withheldSeats:m.filter(f=>f!==l?.seat&&!o[f]),failedAfterReveal:i!==void 0&&(i.spent.length>0||!!(c&&Tu(i)))}}pendingAt(e){let n=this.latest;return n?.tableId===e&&n.begunGameId===void 0?n:void 0}};var yn=class{store;formerStore;constructor(e,n){this.store=e,this.formerStore=n}get token(){let[e,n]=[this.store.load("refreshToken"),this.formerStore?.load("refreshToken")];return n?(e?this.store.isSaved("refreshToken")&&this.formerStore?.save("refreshToken",void 0):this.store.save("refreshToken",n),e||n):e??""}get latestSignIn(){let{token:e}=this;return e?re(x0(pu(e))).slice(0,16):this.store.load("signIn")??""}get isFromElsewhere(){return this.token!==""&&this.store.load("signIn")!==this.latestSignIn}get givenUp(){return this.store.load("givenUp")}set givenUp(e){this.store.save("givenUp",e)}get guestSecret(){return this.store.load("guestSecret")}set guestSecret(e){this.store.save("guestSecret",e)}save(e){this.store.save("refreshToken",e),this.store.save("signIn",this.latestSignIn)}saveAgainIfUnsaved(){this.token&&!this.store.isSaved("refreshToken")&&this.save(this.token)}reject(){this.store.save("refreshToken",null),this.formerStore?.save("refreshToken",void 0)}delete(){this.store.save("signIn",this.latestSignIn),this.reject()}};var{deleteAccount:xa,refreshToken:xu,signInAsGuest:ep,signOut:Yi}=vu.method,Vi=1e4,tp=900,Nu=class{connection;stored;tabStore;usesCookie;player;token="";wasLost=!1;seenSignIn;renewal;renewalTimer;signOutCount=0;isRenewalDue=()=>!1;constructor(e,n,u,o){this.connection=e,this.stored=n,this.tabStore=u,this.usesCookie=o}get playerId(){return this.player?.id}renew(){return this.renewal??=this.refreshLatest().finally(()=>{this.renewal=void 0}),this.renewal}renewIfDue(){this.isRenewalDue()&&this.renew().catch(()=>{})}stopRenewing(){clearInterval(this.renewalTimer),this.isRenewalDue=()=>!1}async adopt(e,n){let u=e.player;try{n&&await n(u)}catch(o){throw this.discard(e),o}return this.stored.save(e.refreshToken),this.hold(e),this.usesCookie&&this.renew().catch(()=>{}),u}async asGuest(e){for(;;){let n=await this.renew();if(n)return n;let u=this.seenSignIn,o=this.stored.guestSecret??re(Rt(24));this.stored.guestSecret=o;let a=await this.connection.call(ep,{name:e,retrySecret:o});if(this.stored.guestSecret=void 0,u===this.stored.latestSignIn)return this.adopt(a);this.discard(a)}}async signOut(e){await this.giveUp(Yi,{refreshToken:this.stored.token,everywhere:e},!0)}async deleteAccount(e,n=""){if(n&&n!==this.stored.token)return this.connection.call(xa,{password:e,refreshToken:n},{anonymous:!0});try{if(this.player)return await this.giveUp(xa,{password:e},!1)}catch(u){if(!ne(u,"PLAYER_BANNED"))throw u}return this.giveUp(xa,{password:e,refreshToken:this.stored.token},!0)}updatePlayer(e){return e&&e.id===this.playerId&&this.setPlayer(e,this.token),e}async refreshLatest(){for(this.seenSignIn===void 0&&this.useTokenFromBeforeReload();;){this.usesCookie&&this.stored.isFromElsewhere&&await this.rejectStrayGuest();let[{latestSignIn:e,token:n},u]=[this.stored,this.signOutCount];try{if(!n&&!this.usesCookie)return this.clear(e,e!=="");let o=await this.callAs(e,xu,{refreshToken:n});if(e!==this.stored.latestSignIn||u!==this.signOutCount)continue;return this.stored.saveAgainIfUnsaved(),n&&this.usesCookie&&this.checkCookie(e,o.player?.id),this.hold(o),o.player}catch(o){if(e!==this.stored.latestSignIn)continue;if(ne(o,"PLAYER_BANNED")&&this.clear(e,!1),!ne(o,"TOKEN_MISSING","TOKEN_INVALID","TOKEN_EXPIRED"))throw o;if(!n||!this.usesCookie)return this.clear(e,e!==""||o.reason!=="TOKEN_MISSING");this.stored.delete()}}}callAs(e,n,u,o=!0){let a=()=>{if(e!==this.stored.latestSignIn)throw au();return this.usesCookie?{"okey101-cookie":this.connection.transport.url}:{}};return this.connection.call(n,u,{anonymous:o,headers:a})}async giveUp(e,n,u){let o=this.seenSignIn??this.stored.latestSignIn;this.stored.givenUp=o;try{let a=await this.callAs(o,e,n,u);return this.signOutCount++,o===this.stored.latestSignIn&&(this.stored.delete(),this.clear(o,!1)),a}catch(a){throw this.stored.givenUp=void 0,ne(a,"TOKEN_MISSING","TOKEN_INVALID")&&this.renew().catch(()=>{}),a}}async checkCookie(e,n){let u=await this.callAs(e,xu,{}).catch(()=>{});u&&u.player?.id===n&&e===this.stored.latestSignIn&&this.stored.delete()}async rejectStrayGuest(){let{latestSignIn:e,token:n}=this.stored;try{await this.callAs(e,xu,{});let{player:u}=await this.connection.call(xu,{refreshToken:n});u?.guest&&e===this.stored.latestSignIn&&this.stored.reject()}catch(u){if(u instanceof W)throw u}}discard({refreshToken:e}){this.connection.call(Yi,{refreshToken:e}).catch(()=>{})}useTokenFromBeforeReload(){let e=this.tabStore.load("session");e?.signIn===this.stored.latestSignIn&&this.hold({...e,lifetimeSeconds:1})}hold({player:e,accessToken:n,lifetimeSeconds:u,expireTime:o}){let{clock:a}=this.connection;!a.isKnown&&o&&u&&a.observer()(jo(kt(o)-1e3*u)),this.seenSignIn=this.stored.latestSignIn,this.tabStore.save("session",{player:e,accessToken:n,signIn:this.seenSignIn}),this.stopRenewing();let[s,i]=[performance.now(),Date.now()],c=()=>Math.max(performance.now()-s,Date.now()-i);this.isRenewalDue=()=>c()+Vi>=500*(u||tp),this.renewalTimer=setInterval(()=>this.renewIfDue(),Vi),this.renewalTimer.unref?.(),this.wasLost=!1,this.setPlayer(e,n)}clear(e,n){this.seenSignIn=e,this.wasLost=n&&e!==this.stored.givenUp,this.tabStore.save("session",void 0),this.stopRenewing(),this.player&&this.setPlayer(void 0,"")}setPlayer(e,n){e?.id!==this.playerId&&this.connection.closeSockets(),[this.player,this.token]=[e,n],this.connection.events.emit("player",e)}};var Wi="startRequest",np=7,zi={[e0.TAKEN_BACK]:"the Start was taken back",[e0.BOT_SEATED]:"a bot was seated, so the game would be unrated",[e0.ABSENT]:"the player was absent for too long"},Na=(t,e)=>new Ze(t,zi[t]??"",{cause:e}),Ou=class{lobby;sealedStarts;tabStore;events;request;pressing=new AbortController;pressedAt="";revealedAt="";myTableId;constructor(e,n,u,o){this.lobby=e,this.sealedStarts=n,this.tabStore=u,this.events=o,this.request=u.load(Wi),this.myTableId=this.request?.tableId}get tableId(){return this.request?.tableId}ask(e,n,u){let o=e.status===Ne.PLAYING?e.gameId:e.lastGameId;this.pressedAt="",this.keep({tableId:e.id,lastGameId:o,acceptsBots:u,version:Number(e.version),isReady:!1}),this.events.emit("start",{tableId:e.id,pending:!0}),this.observe(e,n)}drop(e){let{tableId:n}=this;n!==void 0&&(this.keep(void 0),this.pressing.abort(),this.pressing=new AbortController,this.events.emit("start",{tableId:n,pending:!1,error:e}))}takeBack(e){e===this.tableId&&this.drop(Na(e0.TAKEN_BACK))}observeMySeat(e,n){this.myTableId===this.tableId&&e?.id!==this.tableId&&this.drop(),this.myTableId=e?.id,e&&this.observe(e,n)}observe(e,n){n!==void 0&&this.revealIfDue(e,n);let{request:u}=this;if(u?.tableId!==e.id||e.version<u.version)return;let[o,a]=[e.seats[n??-1],e.status===Ne.PLAYING];if(!o||(a?e.gameId:e.lastGameId)!==u.lastGameId){this.drop();return}this.keep({...u,version:Number(e.version),isReady:o.ready&&!a}),!(o.ready||e.status!==Ne.WAITING)&&(u.isReady&&o.startUndone in zi?this.drop(Na(o.startUndone)):u.isReady&&e.startFailure&&!e.matchmade?this.drop(sn(e.startFailure,"the game could not begin: press Start again later")):u.isReady&&this.sealedStarts.failedStarts(e.id)>np?this.drop(new Ze(e0.UNSPECIFIED,"the start has failed again and again after the reveal")):e.commitment.length>0&&this.press(e,n,u.acceptsBots))}async press(e,n,u){let{id:o,commitment:a,version:s}=e,{signal:i}=this.pressing;if(this.pressedAt!==`${o} ${s}`){this.pressedAt=`${o} ${s}`;try{let c=this.sealedStarts.seal(e);if(!c)return;let l=u?void 0:0,m=await this.lobby.startGame({tableId:o,commitment:a,entropySeal:c,seenBotCount:l},{signal:i});m.table&&this.observe(m.table,n)}catch(c){if(i.aborted||ne(c,"COMMITMENT_CHANGED","TABLE_NOT_WAITING","NOT_SEATED"))return;this.drop(ne(c,"BOT_SEATED")?Na(e0.BOT_SEATED,c):c)}}}revealIfDue(e,n){let[u,o]=[this.sealedStarts.track(e,n),`${e.id} ${e.version}`];!u||e.ownEntropy?.length||this.revealedAt===o||(this.revealedAt=o,this.lobby.revealEntropy({tableId:e.id,entropy:u}).catch(()=>{}))}keep(e){this.request=e,this.tabStore.save(Wi,e)}};var Oa="okey101.";var t0=class{storage;unsaved=new Map;constructor(e){this.storage=e}load(e){let n=this.unsaved.get(e)??this.storage?.getItem(Oa+e)??"null";if(typeof n!="string")throw new TypeError("the storage is asynchronous: wrap it with `preloadStorage`");try{return JSON.parse(n)??void 0}catch{return}}save(e,n){let u=JSON.stringify(n??null);try{n===void 0?this.storage?.removeItem(Oa+e):this.storage?.setItem(Oa+e,u),this.storage||n===void 0?this.unsaved.delete(e):this.unsaved.set(e,u)}catch{this.unsaved.set(e,u)}}isSaved(e){return!this.unsaved.has(e)}};var up=["ExportPlayer","RunSweep","VoidPlayerGames"];function Z0(t,e){let n={};for(let u of t.methods)u.methodKind==="unary"&&(n[u.localName]=(o={},a)=>{let s=up.includes(u.name)?6e5:1e3*(o.waitSeconds??0),i=e.timeoutMs+s;return e.call(u,o,{timeoutMs:i,...a})});return n}var Iu=class{options;connection;api;signIn;sealedStarts;starter;evidence;constructor(e,n){this.options=n;let{storage:u,secureStorage:o,deviceName:a,clientVersion:s,refreshCookie:i=!1}=n,[c,l]=[new t0(u),new t0(n.sessionStorage)],m=new Tt(e,n,{deviceName:a,clientVersion:s});this.connection=m,this.api={accounts:Z0(vu,m),lobby:Z0(A0,m),engine:Z0(fn,m),rating:Z0(qi,m)};let y=o?new yn(new t0(o),c):new yn(c);this.signIn=new Nu(m,y,l,i),m.credentials=this.signIn,this.sealedStarts=new wu(c),this.starter=new Ou(this.api.lobby,this.sealedStarts,l,m.events),this.evidence=new gu(c)}};var Au=class{lobby;constructor(e){this.lobby=e}async*all(){for await(let e of ue(this.lobby.listFriends))yield*e.friends}async request(e){return(await this.lobby.requestFriend({playerId:e})).friend}async accept(e){return(await this.lobby.acceptFriend({playerId:e})).friend}async remove(e){await this.lobby.removeFriend({playerId:e})}async setInvisible(e=!0){await this.lobby.setInvisible({invisible:e})}async block(e){await this.lobby.blockPlayer({playerId:e})}async unblock(e){await this.lobby.unblockPlayer({playerId:e})}async*blocked(){for await(let e of ue(this.lobby.listBlockedPlayers))yield*e.players}};var Ye="F",u0=["R","B","Y","K"],Ia=new Map([["lay","lay KIND TILES[, KIND TILES]..."],["add","add MELD TILE [low|high]"],["swap","swap MELD TILE"],["discard","discard TILE"],...["draw","take","return","collect"].map(t=>[t,`${t} alone`])]),op=new Map(Object.entries({run:wt.RUN,group:wt.GROUP,pair:wt.PAIR})),$i=new Map(Object.entries({low:va.LOW,high:va.HIGH})),ji=t=>t.toLowerCase().match(/\S+/g)??[],hn=t=>JSON.stringify(t.trim().slice(0,40));function Y(t){return t&&(t.falseOkey?Ye:`${u0[t.colour-1]}${t.number}`)}var be=t=>t.map(e=>Y(e)),Pu=(t,e)=>[...t].sort().join()===[...e].sort().join();function n0(t){let[e,n="",u]=/^(?:F|([RBYK])(1[0-3]|[1-9]))$/.exec(t.trim().toUpperCase())??[];if(!e)throw new d0(`unknown tile ${hn(t)}: write R, B, Y or K with 1 to 13, or F`);return u?q(ka,{colour:u0.join("").indexOf(n)+1,number:Number(u)}):q(ka,{falseOkey:!0})}function Aa(t){let e=typeof t=="string"?t.match(/[|,]|[^\s|,]+/g)??[]:t,n=u=>!u||u==="|"||u===",";return{slots:e.map(u=>n(u)?{}:{tile:typeof u=="string"?n0(u):u})}}function ap(t){let[e="",...n]=ji(t),u=op.get(e);if(u&&n.length>0)return{kind:u,tiles:n.map(n0)};throw new d0(`${hn(t)} is no meld: write run, group or pair, then its tiles`)}function rp(t){if(/^\d{1,9}$/.test(t))return Number(t);throw new d0(`${hn(t)} is no meld number: melds count from 0`)}function Pa(t){let[e="",...n]=ji(t),[u="",o="",a=""]=n,s=()=>({meld:rp(u),tile:n0(o)});if(n.length===0){if(e==="draw"||e==="take"||e==="collect")return{kind:{case:e,value:{}}};if(e==="return")return{kind:{case:"returnTile",value:{}}}}else{if(e==="lay")return{kind:{case:e,value:{melds:n.join(" ").split(",").map(ap)}}};if(e==="discard"&&n.length===1)return{kind:{case:e,value:{tile:n0(u)}}};if(e==="swap"&&n.length===2)return{kind:{case:e,value:s()}};if(e==="add"&&n.length===($i.has(a)?3:2))return{kind:{case:e,value:{...s(),end:$i.get(a)}}}}throw Ia.has(e)?new d0(`cannot read ${hn(t)}: write ${Ia.get(e)}`):new d0(`unknown move ${hn(t)}: a move starts with one of ${[...Ia.keys()].join(", ")}`)}var Lu=class{oHash;iHash;blockLen;outputLen;canXOF=!1;finished=!1;destroyed=!1;constructor(e,n){if(_i(e),V0(n,void 0,"key"),this.iHash=e.create(),typeof this.iHash.update!="function")throw new Error("expected Hash instance");this.blockLen=this.iHash.blockLen,this.outputLen=this.iHash.outputLen;let u=this.blockLen,o=new Uint8Array(u),a,s;try{if(n.length>u){let i=e.create();try{a=new Uint8Array(du(i.outputLen)),i.update(n).digestInto(a)}finally{i.destroy()}}o.set(a??n);for(let i=0;i<o.length;i++)o[i]^=54;this.iHash.update(o),this.oHash=s=e.create();for(let i=0;i<o.length;i++)o[i]^=106;s.update(o)}catch(i){throw this.iHash.destroy(),s?.destroy(),i}finally{St(o),a&&St(a)}}update(e){return W0(this),this.iHash.update(e),this}digestInto(e){W0(this),mu(e,this),this.finished=!0;let n=e.subarray(0,this.outputLen);this.iHash.digestInto(n),this.oHash.update(n),this.oHash.digestInto(n),this.destroy()}digest(){return W0(this),Si(this)}_cloneInto(e){let n=e;e||=Object.create(Object.getPrototypeOf(this),{});let{oHash:u,iHash:o,finished:a,destroyed:s,blockLen:i,outputLen:c,canXOF:l}=this;return e=e,e.finished=a,e.destroyed=s,e.blockLen=i,e.outputLen=c,e.canXOF=l,e.oHash=u._cloneInto(n?.oHash),e.iHash=o._cloneInto(n?.iHash),e}clone(){return this._cloneInto()}destroy(){this.destroyed=!0,this.oHash.destroy(),this.iHash.destroy()}},Xi=(()=>{let t=((e,n,u)=>vi(new Lu(e,n),u));return t.create=(e,n)=>new Lu(e,n),t})();var Du=21,Ji=20,La=t=>Uint8Array.of(t>>>24,t>>>16,t>>>8,t),Qi=t=>fu(La(t.length),t);function Cu(t,e){return e>0?Cu(x0(t),e-1):t}function sp(t){let e=0,n;return function u(o){e%8===0&&(n=new DataView(x0(fu(t,La(e/8))).buffer));let a=n.getUint32(4*(e++%8));return a>=2**32-2**32%o?u(o):a%o}}function Zi(t,e,n,u){let o=fu(Qi(pu(e)),La(n),...u.map(Qi)),a=sp(Xi(x0,t,o)),s=u0.flatMap(l=>Array.from({length:26},(m,y)=>`${l}${(y>>1)+1}`)),i=[...s,Ye,Ye],c=i.splice(a(s.length),1)[0];for(let l=i.length-1;l>0;l--){let m=a(l+1);[i[l],i[m]]=[i[m],i[l]]}return{indicator:c,tiles:i,drawnSeat:a(4)}}function e1(t,e,n,u){let{indicator:o,tiles:a}=Zi(t,e,n,u),s=Zi(Cu(t,n-1),e,1,u).drawnSeat+n-1,i=[];for(let c=0;c<4;c++)i[(s+c)%4]=a.splice(0,c===0?Du+1:Du);return{indicator:o,hands:i,stock:a}}var ip=21,lp=4*Du+1,cp="conflict",t1={chosenDeal:"the server says that it chose a deal. If it is your own server, in test mode, pass allowChosenDeals",wrongStart:"the game, its commitment or the random bytes are not those that were shown at the start",wrongCommitment:"the revealed secret does not lead to the commitment",wrongShuffle:"the revealed deal is not the shuffle of the secret and the players' random bytes",wrongTiles:"the indicator, the hand or a drawn tile is not the one that the shuffle gives"},n1=t=>[...t].sort().join(),dp=({commitment:t,entropy:e})=>[t,...e].map(re);function mp({events:t},e){let n=[],u=Ji-e;for(let{kind:o}of[...t].reverse()){if(o.case==="roundStarted")break;o.case!=="movePlayed"||o.value.move?.kind.case!=="draw"||(u--,o.value.drawn&&n.push([u,Y(o.value.drawn)]))}return n}var Mu=class{gameId;starts;store;evidence;verdicts=new Map;reportedRounds=new Set;lastRoundNumber;constructor(e,n,u){this.gameId=e,this.starts=n,this.store=u}get awaitsFirstDeal(){return this.starts.sealFor(this.gameId)!==void 0&&this.stored()===void 0}get verifiedRounds(){return[...this.verdicts].filter(([,n])=>!(n in t1)).map(([n])=>n).sort((n,u)=>n-u)}startCheck(e){return(this.evidence??this.latestEvidence(e)).start}warnings(e){let{withheldSeats:n,ownLeftOut:u,failedAfterReveal:o}=this.startCheck(e);return[...n.map(a=>`the random bytes of seat ${a} were withheld`),...u?["your random bytes did not count, so the deals rest on the other players' bytes"]:[],...o?["an earlier start failed after you had revealed your bytes"]:[]]}judge(e,n){if(n.chosenDeals)return"chosenDeal";let{commitment:u,entropy:o,start:a,rounds:s}=this.latestEvidence(n);if(a.mismatch)return"wrongStart";let{roundNumber:i,secret:c,deal:l}=e;if(!(i>=1&&i<=ip)||re(Cu(c,i))!==u)return"wrongCommitment";let y=e1(c,this.gameId,i,o.map(z0));if(!(l&&Y(l.indicator)===y.indicator&&be(l.stock).join()===y.stock.join()&&y.hands.every((_,S)=>Pu(_,be(l.hands[S]?.tiles??[])))))return"wrongShuffle";let f={...y.stock,indicator:y.indicator};for(let[_,S]of y.hands.entries())f[`hand ${_}`]=n1(S);let g=Object.entries(s[i]??{});return g.some(([_,S])=>f[_]!==S)?"wrongTiles":a.counted&&g.some(([_])=>_.startsWith("hand"))?"verified":"consistent"}check(e,n){let{view:u,results:o}=e;this.record(e);let a=this.startCheck(u).mismatch?[[0,"wrongStart"]]:[];for(let i of u.result&&!o.length?[u.result]:o){let c=this.judge(i,u);this.verdicts.set(i.roundNumber,c),!(c==="verified"||c==="consistent"||c==="wrongStart")&&(c!=="chosenDeal"||!n)&&a.push([i.roundNumber,c])}let s=a.find(([i])=>!this.reportedRounds.has(i));if(s)return this.reportedRounds.add(s[0]),new rn(this.gameId,s[0]||u.roundNumber,t1[s[1]])}record(e){let{view:n}=e,{round:u,roundNumber:o,seat:a}=n;if(!u)return;let s=o!==this.lastRoundNumber;this.lastRoundNumber=o;let i=s||e.reset||!this.evidence?this.latestEvidence(n):this.evidence,c=i.rounds[o]??{};i.rounds[o]=c;let l=!1,m=(d,f)=>{l||=c[d]!==f,c[d]=(c[d]??f)===f?f:cp};m("indicator",Y(u.indicator)??""),u.discards.length===0&&u.handSizes.reduce((d,f)=>d+f,0)===lp&&a!==void 0&&m(`hand ${a}`,n1(be(n.hand)));for(let[d,f]of mp(e,u.stockSize))m(String(d),f);dp(n).join()!==[i.commitment,...i.entropy].join()&&(l=!0,i.start.mismatch=!0),!(a===void 0||!l)&&(s&&this.store.keep(this.gameId),this.store.save(this.gameId,i))}latestEvidence(e){return this.evidence=this.stored()??this.evidence??{seal:this.starts.sealFor(this.gameId),commitment:re(e.commitment),entropy:e.entropy.map(re),start:this.starts.check(this.gameId,e),rounds:{}},this.evidence}stored(){let[e,n]=[this.store.load(this.gameId),this.starts.sealFor(this.gameId)];return n===void 0||e?.seal===n?e:void 0}};var Da=1,pp=1e3,Ca=t=>c0(Ea,q(Ea,t)),Gu=class extends dn{watch;currentToken;awaited=new Map;lastCallId=Da;sentToken="";constructor(e,n,u){super(e),this.watch=n,this.currentToken=u}call(e,n){let u=++this.lastCallId,o=Ca({callId:u,kind:e});if(!(!this.isOpen||o.length>pp))return new Promise((a,s)=>{let i=setTimeout(()=>this.close(),n);this.awaited.set(u,c=>{clearTimeout(i),this.awaited.delete(u),c?c.kind.case==="error"?s(w0(c.kind.value)):a(c.kind.value):s(new W("the connection broke before the answer came"))}),this.sendNewToken(),this.send(o)})}close(e){super.close(e);for(let n of this.awaited.values())n()}opened(){this.sendNewToken(),this.send(Ca({callId:Da,kind:{case:"watch",value:this.watch}}))}receive(e){this.sendNewToken();let n=xe(Bi,e),{kind:u,callId:o}=n;o>Da?this.awaited.get(o)?.(n):u.case==="error"?this.close(w0(u.value)):u.case==="watch"?this.end():this.deliver(n)}sendNewToken(){this.sentToken!==this.currentToken()&&(this.sentToken=this.currentToken(),this.send(Ca({kind:{case:"accessToken",value:this.sentToken}})))}};var fp=({status:t})=>t===I0.FINISHED||t===I0.ABORTED,Bu=class{clock;sequence;events;view;reset;hints;myTurn;constructor(e,n,u){this.clock=u,this.sequence=e.sequence,this.events=e.events,this.view=e.view,this.reset=e.reset,this.hints=e.hints,this.myTurn=this.view.allowedMoves.length>0&&!this.away&&this.sequence>=n}get results(){return this.events.flatMap(({kind:e})=>e.case==="roundEnded"?[e.value]:[])}get away(){return this.ownSeat?.away??!1}get awaitsDismissal(){return this.view.status===I0.SCORE_SHEET&&this.ownSeat?.dismissed===!1}get gameOver(){return fp(this.view)}get secondsLeft(){return this.view.deadline&&this.secondsUntil(this.view.deadline)}get waitingFor(){return this.view.waitEndTime&&this.view.round?.turn?.seat}get waitSecondsLeft(){return this.view.waitEndTime&&this.secondsUntil(this.view.waitEndTime)}secondsUntil(e){return this.clock.secondsUntil(e)}get ownSeat(){return this.view.seats[this.view.seat??-1]}};var u1=t=>t.flat().map(e=>typeof e=="string"?Pa(e):e),yp=2e3,Ot=class{context;id;latest;deals;clock=new vt;session;lastStreamedSequence;lastPlayedSequence=0n;constructor(e,n){this.context=e,this.id=n,this.deals=new Mu(n,e.sealedStarts,e.evidence),this.lastStreamedSequence=this.deals.awaitsFirstDeal?0n:void 0}get verifiedRounds(){return this.deals.verifiedRounds}get dealWarnings(){return this.latest?this.deals.warnings(this.latest.view):[]}get ownEntropyCounts(){return this.latest!==void 0&&this.deals.startCheck(this.latest.view).counted}async*updates({after:e,withHints:n,signal:u}={}){let{connection:o,signIn:a}=this.context,s=e??this.lastStreamedSequence,i=()=>{let c=o.transport.openSocket(fn.method.gameSession);return this.session=new Gu(c,{gameId:this.id,afterSequence:s,withHints:n},()=>a.token),this.session};for await(let{kind:c}of o.stream(i,u,this.clock))c.case==="update"&&(s=this.lastStreamedSequence=c.value.sequence,yield this.accept(c.value))}async fetch(){let e=this.clock.observer(),{sequence:n,view:u}=await this.call("getGame",{});return u?.serverTime&&e(u.serverTime),this.accept(q(Ci,{sequence:n,view:u,reset:!0}))}async play(...e){return this.notePlayed(await this.call("play",{moves:u1(e),seenSequence:this.seenSequence}))}async openFromRack(e,n=Su.MELDS){let u={rack:Aa(e),style:n,seenSequence:this.seenSequence};return this.notePlayed(await this.call("openFromRack",u))}async scoreRack(e){return this.call("scoreRack",{rack:Aa(e)})}async hints(){let{latest:e,session:n}=this;return e?.hints&&n?.isOpen&&e.sequence>=this.lastPlayedSequence?e.hints:(await this.call("getHints",{},yp)).hints}async comeBack(){await this.call("comeBack",{})}async dismissScoreSheet(){await this.call("dismissScoreSheet",{roundNumber:this.latest?.view.roundNumber})}async results(){return(await this.context.api.engine.listRoundResults({gameId:this.id})).results}async export(){return(await this.context.api.engine.exportGame({gameId:this.id})).record}async replay(e){let n=[];for await(let u of ue(this.context.api.engine.replayRound,{gameId:this.id,roundNumber:e}))n.push(...u.positions);return n}async review({onProgress:e,signal:n}={}){for(;;){let u=await this.context.api.engine.reviewGame({gameId:this.id},{signal:n});if(e?.(u.roundsDone,u.roundCount),u.review)return u.review}}async tryTurn(e,n,...u){return this.context.api.engine.tryTurn({gameId:this.id,roundNumber:e,turnNumber:n,moves:u1(u)})}get seenSequence(){let e=this.latest?.sequence;return e!==void 0&&e<this.lastPlayedSequence?this.lastPlayedSequence:e}call(e,n,u){let{connection:o}=this.context,a=fn.method[e];return o.call(a,{...n,gameId:this.id},{retryForMs:"requestId"in a.input.field?o.resumeForMs:u,firstTry:(s,i)=>this.session?.call({case:e,value:s},i)})}notePlayed({sequence:e}){return e>this.lastPlayedSequence&&(this.lastPlayedSequence=e),e}accept(e){let{allowChosenDeals:n=!1,playOnAfterMismatch:u}=this.context.options,o=new Bu(e,this.lastPlayedSequence,this.clock);(!this.latest||o.sequence>=this.latest.sequence)&&(this.latest=o);let a=this.deals.check(o,n);if(a&&!u)throw a;return o}};async function*o1(t,e,n){let u=new Map,o=()=>(u.clear(),{afterEventId:e});for await(let{kind:a}of t.connection.watch(A0.method.watchMe,o,n)){if(a.case!=="update"||!a.value.state)continue;let{state:s,events:i,lastEventId:c}=a.value;for(let l of a.value.friends)l.friendship===Fi.NONE?u.delete(l.player?.id??""):u.set(l.player?.id??"",l);e=c,t.starter.observeMySeat(s.table,s.seat),t.signIn.updatePlayer(s.player),yield{state:s,friends:new Map(u),events:i,lastEventId:c}}}var hp=250,Fu=class{rating;pauses;constructor(e,n){this.rating=e,this.pauses=n}async profile(e=""){return(await this.rating.getProfile({playerId:e})).profile}async profiles(e){let n=async u=>(await this.rating.batchGetProfiles({playerIds:u})).profiles;return new Map((await ru(e,n)).map(u=>[u.playerId,u]))}async*history(e="",{gameId:n=""}={}){for await(let u of ue(this.rating.listHistory,{playerId:e,gameId:n}))yield*u.changes}leaderboard(e={}){return this.rating.listLeaderboard(e)}async*seasons(){for await(let e of ue(this.rating.listSeasons))yield*e.seasons}seasonLeaderboard(e=0,n={}){return this.rating.listSeasonLeaderboard({...n,seasonId:e})}async waitForChange(e,{timeoutMs:n=12e4}={}){for(let u=performance.now()+n;;await this.pauses.wait(hp)){let{changes:o}=await this.rating.listHistory({gameId:e});if(o.length>0||performance.now()>=u)return o[o.length-1]}}};function Ma({signIn:t},{seats:e}){let n=e.findIndex(({player:u})=>u&&u.id===t.playerId);return n<0?void 0:n}async function*Uu(t,e,{invitationCode:n,after:u,signal:o}){let a=()=>({tableId:e,invitationCode:n,afterChatLineId:u});for await(let{kind:s}of t.connection.watch(A0.method.watchTable,a,o))s.case==="chatLine"?(u=s.value.id,yield{line:s.value}):s.case==="table"&&(e=s.value.id,t.starter.observe(s.value,Ma(t,s.value)),yield{state:s.value})}async function Ga(t,e,n){let{onlyWhileWaiting:u,signal:o}=n;await t.api.lobby.leaveTable({tableId:e,onlyWhileWaiting:u},{signal:o}),t.starter.tableId===e&&t.starter.drop()}var It=class extends Ot{table;constructor(e,n,u){super(e,n),this.table=u}},bn=class{context;state;invitationCode;game;constructor(e,n,u=""){this.context=e,this.state=n,this.invitationCode=u}get id(){return this.state.id}get seat(){return Ma(this.context,this.state)}get lobby(){return this.context.api.lobby}fetch(){return this.change(this.lobby.getTable({tableId:this.id,invitationCode:this.invitationCode}))}async*updates({signal:e}={}){let n=-1n;for await(let{state:u}of Uu(this.context,this.id,{invitationCode:this.invitationCode,signal:e}))u&&this.keep(u).version>n&&(n=this.state.version,yield this.state)}async*chat({after:e,signal:n}={}){let u={invitationCode:this.invitationCode,after:e,signal:n};for await(let{line:o}of Uu(this.context,this.id,u))o&&(yield o)}async say(e){await this.lobby.sendChat({tableId:this.id,content:{case:"text",value:e}})}async sayPhrase(e){await this.lobby.sendChat({tableId:this.id,content:{case:"phrase",value:e}})}async report({id:e,tableId:n}){await this.lobby.reportChat({tableId:n,chatLineId:e})}async holdOppositeSeat(){let{seats:e}=await this.change(this.lobby.holdSeat({tableId:this.id}));return e.map(({invitationCode:n})=>n).join("")}async releaseOppositeSeat(){await this.change(this.lobby.holdSeat({tableId:this.id,release:!0}))}async invite(e,{asPartner:n=!1}={}){await this.change(this.lobby.inviteFriend({tableId:this.id,playerId:e,asPartner:n}))}async cancelInvitation(e){await this.lobby.cancelInvitation({tableId:this.id,playerId:e})}async removePlayer(e){await this.change(this.lobby.removePlayer({tableId:this.id,target:{case:"playerId",value:e}}))}async removeBot(e){await this.change(this.lobby.removePlayer({tableId:this.id,target:{case:"botSeat",value:e}}))}async addBot(e,{seat:n}={}){await this.change(this.lobby.addBot({tableId:this.id,level:e,seat:n}))}leave(e={}){return Ga(this.context,this.id,e)}async start({acceptBots:e,signal:n}={}){let{starter:u,connection:o}=this.context,a=new AbortController,[s,i]=[this.state,void 0],c,l=f=>{c??=f,a.abort()},m=[Et(n,()=>l(new Ue("the wait for the game was aborted"))),o.events.on("start",({tableId:f,error:g})=>{let _=g instanceof Ze&&g.why,S=_===e0.ABSENT||_===e0.BOT_SEATED&&e;g&&f===this.id&&!S&&l(g)})];try{for await(let f of this.updates({signal:a.signal})){if(c||this.seat===void 0)break;let g=this.runningGame();if(g)return g;let _=f.status===Ne.PLAYING?f.gameId:f.lastGameId;if(i??=_,_!==i)return new It(this.context,_,this);if(f.id!==s.id&&!s.ticket)break;s=f,e??=a1(f),u.tableId!==this.id&&this.requestStart({acceptBots:e})}}finally{for(let f of m)f();u.tableId===this.id&&u.drop()}let{startFailure:y}=this.state,d=y?`could not start: ${Qe[y]}`:"has closed, or has no seat for you";throw c??new an(`table ${this.id} ${d}`)}requestStart({acceptBots:e=a1(this.state)}={}){this.context.starter.ask(this.state,this.seat,e)}async cancelStart(){this.context.starter.takeBack(this.id),await this.change(this.lobby.cancelStart({tableId:this.id}))}runningGame(){let{status:e,gameId:n}=this.state;if(e===Ne.PLAYING)return this.game?.id!==n&&(this.game=new It(this.context,n,this)),this.game.latest?.gameOver?void 0:this.game}async change(e){let{table:n=this.state}=await e;return this.context.starter.observe(n,Ma(this.context,n)),this.keep(n)}keep(e){return e.version>=this.state.version&&(this.state=e),this.state}},a1=({seats:t})=>t.some(({botLevel:e})=>e);var gn=class extends su{friends;ratings;api;clock;constructor(e="http://127.0.0.1:50102",n={}){super(new Iu(e,n)),this.api=this.context.api,this.clock=this.context.connection.clock,this.friends=new Au(this.api.lobby),this.ratings=new Fu(this.api.rating,this.context.connection.pauses)}get connected(){return this.context.connection.isConnected}get startingTableId(){return this.context.starter.tableId}on(e,n){return this.context.connection.events.on(e,n)}sleep(){this.context.connection.setAsleep(!0)}wake(){this.context.signIn.renewIfDue(),this.context.connection.setAsleep(!1)}close(){this.context.signIn.stopRenewing(),this.context.connection.close()}async quickPlay(e={},{signal:n}={}){let u=await this.quickSeat(e);try{return await u.start({acceptBots:e.botFillSeconds===void 0?void 0:!0,signal:n})}catch(o){throw o instanceof Ue&&await u.leave({onlyWhileWaiting:!0}).catch(()=>{}),o}}quickSeat(e={}){return this.takeSeat(this.api.lobby.quickPlay(e))}createTable(e={}){return this.takeSeat(this.api.lobby.createTable(e))}joinTable(e){return this.takeSeat(this.api.lobby.joinTable(e))}async takeOverSeat(e){let n=await this.takeSeat(this.api.lobby.takeOverSeat(e)),{status:u,lastGameId:o}=n.state;return u===Ne.PLAYING?n.start():new It(this.context,o,n)}leaveTable(e,n={}){return Ga(this.context,e,n)}async declineInvitation(e){await this.api.lobby.cancelInvitation({tableId:e})}async myTable(){let{table:e}=await this.api.lobby.getMySeat();return e&&this.tableOf(e)}async table(e,{invitationCode:n=""}={}){let{table:u}=await this.api.lobby.getTable({tableId:e,invitationCode:n});return new bn(this.context,u,n)}tableOf(e){return new bn(this.context,e)}game(e){return new Ot(this.context,e)}watchMe({after:e,signal:n}={}){return o1(this.context,e,n)}watchTable(e,n={}){return Uu(this.context,e,n)}async*tables(e={}){for await(let n of ue(this.api.lobby.listTables,{filter:e}))yield*n.tables}async*watchTables(e={},{pageSize:n,signal:u}={}){let o=()=>({filter:e,pageSize:n,changesOnly:!0}),a=[];for await(let{kind:s}of this.context.connection.watch(A0.method.watchTables,o,u)){if(s.case==="page")a=s.value.tables;else if(s.case==="changes"){let i=new Map([...a,...s.value.tables].map(c=>[c.id,c]));a=s.value.tableIds.flatMap(c=>i.get(c)??[])}else continue;yield{tables:[...a],nextPageToken:s.value.nextPageToken}}}async salons(){return(await this.api.lobby.listSalons()).salons}async*myGames(){for await(let e of ue(this.api.lobby.listMyGames))yield*e.games}async reportName(e,{comment:n=""}={}){await this.api.lobby.reportPlayer({playerId:e,kind:Ke.NAME,comment:n})}async reportCheating(e,n,{comment:u=""}={}){await this.api.lobby.reportPlayer({playerId:e,kind:Ke.CHEATING,gameId:n,comment:u})}async bannedUntil(){let{banEndTime:e}=await this.api.lobby.getMySeat();return e&&Fe(e)}async serverStatus(){return(await this.api.lobby.getServerStatus()).status}secondsUntil(e){return this.clock.secondsUntil(e instanceof Date?l0(e):e)}startFailedAfterReveal(e){return this.context.sealedStarts.failedStarts(e)>0}async takeSeat(e){let n=this.tableOf((await e).table);return n.id!==this.startingTableId&&this.context.starter.drop(),n}};var Ba=O(L(`
okey101/v1/evidence.proto
okey101.v1"\xAB
\bEvidence&
kind (2.okey101.v1.EvidenceKind
other_player_ids (	\r
count (\r
total (
\bexpected (\r
score (
\bgame_ids\x07 (	\f
text\b (	"\xB4
	Suspicion
	player_id (	\r
score (
listed (\b&
\bevidence (\v2.okey101.v1.Evidence
group_player_ids (	3
first_game_time (\v2.google.protobuf.Timestamp*\xF9
\fEvidenceKind
EVIDENCE_KIND_UNSPECIFIED\0#
EVIDENCE_KIND_FREQUENT_MEETINGS!
EVIDENCE_KIND_ONE_WAY_RESULTS
EVIDENCE_KIND_FEEDING#
EVIDENCE_KIND_NEW_ACCOUNTS_LOSE 
EVIDENCE_KIND_JOINT_DROPOUTS 
EVIDENCE_KIND_SHARED_ADDRESSBT

okey101.v1B\rEvidenceProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[me]);var bp=x(Ba,0),J0=N(bp);var r1=O(L(`
okey101/v1/figures.proto
okey101.v1"\xB5
\vGameFigures\r
games (
quick_play_games (
public_table_games (\x1B
private_table_games (
reserved_table_games (
\vrated_games (
\fstaked_games\x07 (
games_with_bots\b (

left_games	 (
matched_players
 (\x1B
median_wait_seconds\v (
p90_wait_seconds\f ("J
\fSalonFigures
\bsalon_id (	(
\x07figures (\v2.okey101.v1.GameFigures"\xDB

DayFigures\f
date (	
active_players (
\vnew_players (!
active_after_one_day (H\0\x88$
active_after_seven_days (H\x88%
active_after_thirty_days (H\x88&
total\x07 (\v2.okey101.v1.GameFigures(
salons\b (\v2.okey101.v1.SalonFiguresB
_active_after_one_dayB
_active_after_seven_daysB\x1B
_active_after_thirty_days";
ListFiguresRequest
	page_size (

page_token (	"T
ListFiguresResponse$
days (\v2.okey101.v1.DayFigures
next_page_token (	"=
ExportFiguresRequest
	day_count (

semicolons (\b"$
ExportFiguresResponse\v
csv (	BS

okey101.v1B\fFiguresProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`));var Fa=O(L(`
okey101/v1/salons.proto
okey101.v1"\xAE
SalonDefinition

id (	\f
name (	%
rules (\v2.okey101.v1.TableRules

min_rating (H\0\x88

max_rating (H\x88
\vstudio_only (\b
	admission\x07 (\b
locked\b (	
bots	 (\bH\x88
\vsubstitutes
 (\bH\x88\x1B
private_tables\v (\bH\x88!
rated_private_tables\f (\bH\x88
closed\r (\b
\bposition (B\r
\v_min_ratingB\r
\v_max_ratingB\x07
_botsB
\f_substitutesB
_private_tablesB
_rated_private_tables"w
\vStudioSalon/

definition (\v2\x1B.okey101.v1.SalonDefinition
\rfrom_settings (\b 
salon (\v2.okey101.v1.Salon"
ListStudioSalonsRequest"C
ListStudioSalonsResponse'
salons (\v2.okey101.v1.StudioSalon"p
SetSalonRequest

request_id (	*
salon (\v2\x1B.okey101.v1.SalonDefinition
reason (	\r
actor (	":
SetSalonResponse&
salon (\v2.okey101.v1.StudioSalonBR

okey101.v1B\vSalonsProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[f0,ye]),Ua=C(Fa,0);var y0=O(L(`
okey101/v1/studio.proto
okey101.v1"3
	PlayerRef
	player_id (	
\vexternal_id (	"H
\bSanction
reason (	,
\bend_time (\v2.google.protobuf.Timestamp"\xA6
\fStudioPlayer"
player (\v2.okey101.v1.Player
\vexternal_id (	8
\bmetadata (\v2&.okey101.v1.StudioPlayer.MetadataEntry!
ban (\v2.okey101.v1.Sanction"
mute (\v2.okey101.v1.Sanction7
leaver_ban_end_time (\v2.google.protobuf.Timestamp$
\x07profile\x07 (\v2.okey101.v1.Profile
\btable_id\b (	
seat	 (H\0\x88
\x07game_id
 (	/
\vcreate_time\v (\v2.google.protobuf.Timestamp.

erase_time\f (\v2.google.protobuf.Timestamp,
\fformer_names\r (\v2.okey101.v1.FormerName/
\rMetadataEntry\v
key (	\r
value (	:8B\x07
_seat"\\

FormerName\f
name (	,
\bend_time (\v2.google.protobuf.Timestamp

taken_away (\b"\xE6
SignInPlayerRequest

request_id (	
\vexternal_id (	\f
name (	

avatar_url (	H\0\x88?
\bmetadata (\v2-.okey101.v1.SignInPlayerRequest.MetadataEntry/
\rMetadataEntry\v
key (	\r
value (	:8B\r
\v_avatar_url"\xB2
SignInPlayerResponse"
player (\v2.okey101.v1.Player
\faccess_token (	/
\vexpire_time (\v2.google.protobuf.Timestamp
\rrefresh_token (	
lifetime_seconds ("9
GetPlayerRequest%
player (\v2.okey101.v1.PlayerRef"=
GetPlayerResponse(
player (\v2.okey101.v1.StudioPlayer"n
\fReservedSeat'
player (\v2.okey101.v1.PlayerRefH\0)
	bot_level (2.okey101.v1.BotLevelH\0B

\boccupant"\x8C
CreateReservedTableRequest

request_id (	
	reference (	'
seats (\v2.okey101.v1.ReservedSeat
\bsalon_id (	%
rules (\v2.okey101.v1.TableRules
\rstart_seconds (/
no_show_bot_level\x07 (2.okey101.v1.BotLevel
unseat\b (\b\r
actor	 (	"/
\x1BCreateReservedTableResponse
\btable_id (	"a
CancelReservedTableRequest

request_id (	
\btable_id (	
reason (	\r
actor (	"
\x1BCancelReservedTableResponse"\xDB
\vSeatSummary%
player (\v2.okey101.v1.PlayerRef'
	bot_level (2.okey101.v1.BotLevel.
starting_player (\v2.okey101.v1.PlayerRef

substitute (\b\f
away (\b
\x07penalty (\r
place\x07 (

unattended\b (\b
\bdiscards	 (
taken_discards
 (0
\fdropout_time\v (\v2.google.protobuf.Timestamp
dropped_out_losing\f (\b"\xFD
\vGameSummary
\x07game_id (	
\btable_id (	
	reference (	
\bsalon_id (	%
rules (\v2.okey101.v1.TableRules\r
rated (\b&
status\x07 (2.okey101.v1.GameStatus&
seats\b (\v2.okey101.v1.SeatSummary.

start_time	 (\v2.google.protobuf.Timestamp,
\bend_time
 (\v2.google.protobuf.Timestamp+
\vabort_cause\v (2.okey101.v1.AbortCause,
\rcalled_off_by\f (\v2.okey101.v1.PlayerRef1
unrated_reason\r (2.okey101.v1.UnratedReason
	matchmade (\b
counts_for_season (\b)

admissions (\v2.okey101.v1.Admission'
\bno_shows (\v2.okey101.v1.PlayerRef
voided (\b"
kind (2.okey101.v1.GameKind"\xDE
\vStudioEvent

id ((
time (\v2.google.protobuf.Timestamp
\btable_id (	
\x07game_id (	
	reference (	/
\fgame_started (\v2.okey101.v1.GameSummaryH\0:
\vplayer_away\x07 (\v2#.okey101.v1.StudioEvent.SeatChangedH\0:
\vplayer_left\b (\v2#.okey101.v1.StudioEvent.SeatChangedH\0@
substitute_seated	 (\v2#.okey101.v1.StudioEvent.SeatChangedH\0-

game_ended
 (\v2.okey101.v1.GameSummaryH\0A
table_cancelled\v (\v2&.okey101.v1.StudioEvent.TableCancelledH\0?
rating_changed\f (\v2%.okey101.v1.StudioEvent.RatingChangedH\0=
\rchat_reported\r (\v2$.okey101.v1.StudioEvent.ChatReportedH\0A
player_reported (\v2&.okey101.v1.StudioEvent.PlayerReportedH\09

seat_taken (\v2#.okey101.v1.StudioEvent.SeatChangedH\09

seat_freed (\v2#.okey101.v1.StudioEvent.SeatChangedH\0?
player_invited (\v2%.okey101.v1.StudioEvent.PlayerInvitedH\0;
\fturn_waiting (\v2#.okey101.v1.StudioEvent.TurnWaitingH\0B
player_disconnected (\v2#.okey101.v1.StudioEvent.SeatChangedH\0A
player_reconnected (\v2#.okey101.v1.StudioEvent.SeatChangedH\09
\vround_ended (\v2".okey101.v1.StudioEvent.RoundEndedH\0B
line_up_repeated (\v2&.okey101.v1.StudioEvent.LineUpRepeatedH\03
admission_released (\v2.okey101.v1.AdmissionH\0*
\fseason_ended (\v2.okey101.v1.SeasonH\0/
player_deleted (\v2.okey101.v1.PlayerRefH\0E
database_restored (\v2(.okey101.v1.StudioEvent.DatabaseRestoredH\0;
\rplayer_banned\x1B (\v2".okey101.v1.StudioEvent.SanctionedH\00
player_unbanned (\v2.okey101.v1.PlayerRefH\0:
\fplayer_muted (\v2".okey101.v1.StudioEvent.SanctionedH\0/
player_unmuted (\v2.okey101.v1.PlayerRefH\0?
account_closed (\v2%.okey101.v1.StudioEvent.AccountClosedH\01
account_reopened  (\v2.okey101.v1.PlayerRefH\0.
\vgame_voided! (\v2.okey101.v1.GameSummaryH\0,
season_changed" (\v2.okey101.v1.SeasonH\0\x9B
\vSeatChanged\f
seat (%
player (\v2.okey101.v1.PlayerRef\x1B
admission_reference (	(
cause (2.okey101.v1.SeatLossCause
\bsequence (\x86
\vTurnWaiting\f
seat (%
player (\v2.okey101.v1.PlayerRef
\fround_number (,
\bdeadline (\v2.google.protobuf.Timestampw

RoundEnded'
result (\v2.okey101.v1.RoundResult&
\x07players (\v2.okey101.v1.PlayerRef
unattended_seats (
DatabaseRestoredl
\rPlayerInvited%
player (\v2.okey101.v1.PlayerRef&
\x07inviter (\v2.okey101.v1.PlayerRef\f
seat (8
LineUpRepeated&
\x07players (\v2.okey101.v1.PlayerRef\x90
TableCancelled'
cause (2.okey101.v1.Cancellation&
\x07players (\v2.okey101.v1.PlayerRef-
absent_players (\v2.okey101.v1.PlayerRefq
\rRatingChanged%
player (\v2.okey101.v1.PlayerRef(
change (\v2.okey101.v1.RatingChange
\x07version (q
\fChatReported
	report_id (%
player (\v2.okey101.v1.PlayerRef'
\breporter (\v2.okey101.v1.PlayerRef\x99
PlayerReported
	report_id (%
player (\v2.okey101.v1.PlayerRef'
\breporter (\v2.okey101.v1.PlayerRef$
kind (2.okey101.v1.ReportKinda

Sanctioned%
player (\v2.okey101.v1.PlayerRef,
\bend_time (\v2.google.protobuf.Timestampf
\rAccountClosed%
player (\v2.okey101.v1.PlayerRef.

erase_time (\v2.google.protobuf.TimestampB
kind"k
ListEventsRequest
cursor (H\0\x88
	page_size (\r
kinds (	
\fwait_seconds (B	
\x07_cursor"R
ListEventsResponse'
events (\v2.okey101.v1.StudioEvent
\vnext_cursor ("C
WatchEventsRequest
cursor (H\0\x88\r
kinds (	B	
\x07_cursor"\xA3
WatchEventsResponse(
event (\v2.okey101.v1.StudioEventH\0/
	heartbeat (\v2.google.protobuf.TimestampH\0)
error (\v2.okey101.v1.SessionErrorH\0B
kind"\xD9

ChatReport

id (/
\vcreate_time (\v2.google.protobuf.Timestamp
\btable_id (	%
player (\v2.okey101.v1.PlayerRef'
\breporter (\v2.okey101.v1.PlayerRef"
line (\v2.okey101.v1.ChatLine%
\x07context\x07 (\v2.okey101.v1.ChatLine$
kind\b (2.okey101.v1.ReportKind\f
name	 (	
\x07game_id
 (	
\x07comment\v (	(
status\f (2.okey101.v1.ReportStatus\r
owner\r (	*

resolution (2.okey101.v1.Resolution&
\rresolving_act (\v2.okey101.v1.Act"~
ClaimReportRequest

request_id (	
	report_id (
\x07release (\b
	take_over (\b
reason (	\r
actor (	"=
ClaimReportResponse&
report (\v2.okey101.v1.ChatReport"\x88
ResolveReportRequest

request_id (	
	report_id (*

resolution (2.okey101.v1.Resolution
reason (	\r
actor (	"?
ResolveReportResponse&
report (\v2.okey101.v1.ChatReport"%
GetReportRequest
	report_id (";
GetReportResponse&
report (\v2.okey101.v1.ChatReport"\xC8
ListReportsRequest
	page_size (

page_token (	%
player (\v2.okey101.v1.PlayerRef(
status (2.okey101.v1.ReportStatus$
kind (2.okey101.v1.ReportKind
\foldest_first (\b"k
ListReportsResponse'
\x07reports (\v2.okey101.v1.ChatReport
next_page_token (	

open_count ("\x9B
MutePlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	,
\bend_time (\v2.google.protobuf.Timestamp"
MutePlayerResponse"o
UnmutePlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"
UnmutePlayerResponse"\x9A
BanPlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	,
\bend_time (\v2.google.protobuf.Timestamp"
BanPlayerResponse"\x87
UnbanPlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	
only_leaver_ban (\b"
UnbanPlayerResponse"\x84
ListGamesRequest
	page_size (

page_token (	
\x07running (\b%
player (\v2.okey101.v1.PlayerRef
	reference (	"T
ListGamesResponse&
games (\v2.okey101.v1.GameSummary
next_page_token (	"T
EndGameRequest

request_id (	
\x07game_id (	
reason (	\r
actor (	"8
EndGameResponse%
game (\v2.okey101.v1.GameSummary"U
RunSweepRequest

request_id (	
\x07dry_run (\b
reason (	\r
actor (	"S
RunSweepResponse
\fstrike_count ()
\x07strikes (\v2.okey101.v1.RatingChange"\xCA
Act

id (/
\vcreate_time (\v2.google.protobuf.Timestamp!
kind (2.okey101.v1.ActKind\r
actor (	
reason (	%
player (\v2.okey101.v1.PlayerRef
\btable_id\x07 (	
\x07game_id\b (	,
\bend_time	 (\v2.google.protobuf.Timestamp
\fstrike_count
 (H\0\x88
detail\v (	
\bkey_name\f (	B
\r_strike_count"\x8A
ListActsRequest
	page_size (

page_token (	%
player (\v2.okey101.v1.PlayerRef
skip_admissions (\b
\bkey_name (	"J
ListActsResponse
acts (\v2.okey101.v1.Act
next_page_token (	"\xBC
	Admission

id (%
player (\v2.okey101.v1.PlayerRef
\bsalon_id (	
	reference (	/
\vexpire_time (\v2.google.protobuf.Timestamp)
state (2.okey101.v1.AdmissionState
\btable_id\x07 (	
\x07game_id\b (	*

settlement	 (2.okey101.v1.Settlement,
\bend_time
 (\v2.google.protobuf.Timestamp"(
GetAdmissionRequest
	reference (	"@
GetAdmissionResponse(
	admission (\v2.okey101.v1.Admission"\xC4
AdmitPlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
\bsalon_id (	
	reference (	/
\vexpire_time (\v2.google.protobuf.Timestamp
reason (	\r
actor\x07 (	"?
AdmitPlayerResponse(
	admission (\v2.okey101.v1.Admission"c
WithdrawAdmissionRequest

request_id (	
\fadmission_id (
reason (	\r
actor (	"E
WithdrawAdmissionResponse(
	admission (\v2.okey101.v1.Admission"\x8E
ListAdmissionsRequest
	page_size (

page_token (	%
player (\v2.okey101.v1.PlayerRef
\bsalon_id (	
\rinclude_ended (\b"\\
ListAdmissionsResponse)

admissions (\v2.okey101.v1.Admission
next_page_token (	"o
UnseatPlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"
UnseatPlayerResponse"p
ListPlayersRequest
	page_size (

page_token (	
	name_part (	\f
name (	

player_ids (	"F
\vFoundPlayer"
player (\v2.okey101.v1.Player
\vexternal_id (	"X
ListPlayersResponse(
\x07players (\v2.okey101.v1.FoundPlayer
next_page_token (	"h
ListPlayerHistoryRequest
	page_size (

page_token (	%
player (\v2.okey101.v1.PlayerRef"U
\vHistoryLine(
change (\v2.okey101.v1.RatingChange
act (\v2.okey101.v1.Act"\\
ListPlayerHistoryResponse&
lines (\v2.okey101.v1.HistoryLine
next_page_token (	"'
GetGameRecordRequest
\x07game_id (	"'
GetGameRecordResponse
record (	"V
ListSeasonStandingsRequest
	page_size (

page_token (	
	season_id ("x
PlayerStanding%
player (\v2.okey101.v1.PlayerRef,
\bstanding (\v2.okey101.v1.SeasonStanding
	suspected (\b"\x89
\x1BListSeasonStandingsResponse-
	standings (\v2.okey101.v1.PlayerStanding
next_page_token (	"
season (\v2.okey101.v1.Season"}
RenamePlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef\f
name (	
reason (	\r
actor (	"@
RenamePlayerResponse(
player (\v2.okey101.v1.StudioPlayer"n
LinkPlayerRequest

request_id (	
	player_id (	
\vexternal_id (	
reason (	\r
actor (	">
LinkPlayerResponse(
player (\v2.okey101.v1.StudioPlayer"\x80
CorrectRatingRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
points (
reason (	\r
actor (	"A
CorrectRatingResponse(
player (\v2.okey101.v1.StudioPlayer"U
VoidGameRequest

request_id (	
\x07game_id (	
reason (	\r
actor (	"9
VoidGameResponse%
game (\v2.okey101.v1.GameSummary"o
ExportPlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"(
ExportPlayerResponse
\bdocument (	"r
CreateResetCodeRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"^
CreateResetCodeResponse

reset_code (	/
\vexpire_time (\v2.google.protobuf.Timestamp"p
SignOutPlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"
SignOutPlayerResponse"o
DeletePlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"
DeletePlayerResponse"
GetMaintenanceRequest"B
GetMaintenanceResponse(
status (\v2.okey101.v1.ServerStatus"d
Notice,
texts (\v2.okey101.v1.Notice.TextsEntry,

TextsEntry\v
key (	\r
value (	:8"\xDA
SetMaintenanceRequest

request_id (	"
notice (\v2.okey101.v1.Notice
new_games_paused (\bH\0\x88
min_client_version (	H\x88
reason (	\r
actor (	B
_new_games_pausedB
_min_client_version"B
SetMaintenanceResponse(
status (\v2.okey101.v1.ServerStatus"\xE1
SetPlayerFieldsRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef>
fields (\v2..okey101.v1.SetPlayerFieldsRequest.FieldsEntry
reason (	\r
actor (	-
\vFieldsEntry\v
key (	\r
value (	:8"=
SetPlayerFieldsResponse"
player (\v2.okey101.v1.Player"\xCA
SetSalonFieldsRequest

request_id (	
\bsalon_id (	=
fields (\v2-.okey101.v1.SetSalonFieldsRequest.FieldsEntry
reason (	\r
actor (	-
\vFieldsEntry\v
key (	\r
value (	:8":
SetSalonFieldsResponse 
salon (\v2.okey101.v1.Salon"\x89
SendMessageRequest

request_id (	
\btable_id (	%
player (\v2.okey101.v1.PlayerRef%
sender (\v2.okey101.v1.PlayerRef\f
kind (	\f
text (	6
data\x07 (\v2(.okey101.v1.SendMessageRequest.DataEntry+
	DataEntry\v
key (	\r
value (	:8"&
SendMessageResponse
\x07blocked (\b"\xA4
Key

id (\f
name (	!
role (2.okey101.v1.KeyRole/
\vcreate_time (\v2.google.protobuf.Timestamp/
\vrevoke_time (\v2.google.protobuf.Timestamp"v
CreateKeyRequest

request_id (	\f
name (	!
role (2.okey101.v1.KeyRole
reason (	\r
actor (	"A
CreateKeyResponse
key (\v2.okey101.v1.Key
secret (	"8
ListKeysRequest
	page_size (

page_token (	"J
ListKeysResponse
keys (\v2.okey101.v1.Key
next_page_token (	"U
RevokeKeyRequest

request_id (	
key_id (
reason (	\r
actor (	"1
RevokeKeyResponse
key (\v2.okey101.v1.Key"
GetOwnKeyRequest"1
GetOwnKeyResponse
key (\v2.okey101.v1.Key"(
GetGameSummaryRequest
\x07game_id (	"?
GetGameSummaryResponse%
game (\v2.okey101.v1.GameSummary"&
GetEndedGameRequest
\x07game_id (	"d
GetEndedGameResponse"
view (\v2.okey101.v1.GameView(
\x07results (\v2.okey101.v1.RoundResult"d
ListPositionsRequest
	page_size (

page_token (	
\x07game_id (	
\fround_number ("Y
ListPositionsResponse'
	positions (\v2.okey101.v1.Position
next_page_token (	"A
ListStudioSeasonsRequest
	page_size (

page_token (	"Y
ListStudioSeasonsResponse#
\x07seasons (\v2.okey101.v1.Season
next_page_token (	">
ListSuspicionsRequest
	page_size (

page_token (	"\\
ListSuspicionsResponse)

suspicions (\v2.okey101.v1.Suspicion
next_page_token (	"<
GetSuspicionRequest%
player (\v2.okey101.v1.PlayerRef"g
GetSuspicionResponse(
	suspicion (\v2.okey101.v1.Suspicion%
helped (\v2.okey101.v1.Suspicion"s
DismissSuspicionRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"
DismissSuspicionResponse"\xA4
PreviewVoidPlayerGamesRequest%
player (\v2.okey101.v1.PlayerRef.

start_time (\v2.google.protobuf.Timestamp,
\bend_time (\v2.google.protobuf.Timestamp"W

PointsBack%
player (\v2.okey101.v1.PlayerRef
points (

game_count ("\xA6
PreviewVoidPlayerGamesResponse

game_count (
staked_game_count ('
\x07players (\v2.okey101.v1.PointsBack,
\bend_time (\v2.google.protobuf.Timestamp"\xD0
VoidPlayerGamesRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef.

start_time (\v2.google.protobuf.Timestamp,
\bend_time (\v2.google.protobuf.Timestamp
reason (	\r
actor (	"-
VoidPlayerGamesResponse

game_count (*\x9E
\fCancellation
CANCELLATION_UNSPECIFIED\0
CANCELLATION_TIMED_OUT
CANCELLATION_PLAYER_LEFT
CANCELLATION_STUDIO
CANCELLATION_SERVER_FAULT*\x96
\bGameKind
GAME_KIND_UNSPECIFIED\0
GAME_KIND_QUICK_PLAY
GAME_KIND_PUBLIC_TABLE\x1B
GAME_KIND_PRIVATE_TABLE
GAME_KIND_RESERVED_TABLE*|
\fReportStatus
REPORT_STATUS_UNSPECIFIED\0
REPORT_STATUS_OPEN
REPORT_STATUS_CLAIMED
REPORT_STATUS_RESOLVED*s

Resolution
RESOLUTION_UNSPECIFIED\0
RESOLUTION_UPHELD
RESOLUTION_DISMISSED
RESOLUTION_DUPLICATE*\xB1
\x07ActKind
ACT_KIND_UNSPECIFIED\0
\rACT_KIND_MUTE
ACT_KIND_UNMUTE
\fACT_KIND_BAN
ACT_KIND_UNBAN
ACT_KIND_END_GAME
ACT_KIND_CANCEL_TABLE
ACT_KIND_SWEEP\x07
ACT_KIND_DRY_SWEEP\b
ACT_KIND_ADMIT	
\x1BACT_KIND_WITHDRAW_ADMISSION

ACT_KIND_UNSEAT\v
ACT_KIND_LIFT_LEAVER_BAN\f
ACT_KIND_RENAME\r
\rACT_KIND_LINK\x1B
ACT_KIND_CORRECT_RATING
ACT_KIND_VOID_GAME
ACT_KIND_EXPORT
ACT_KIND_DELETE
ACT_KIND_SET_MAINTENANCE
ACT_KIND_CREATE_RESET_CODE
ACT_KIND_SIGN_OUT
ACT_KIND_SET_PLAYER_FIELDS
ACT_KIND_SET_SALON_FIELDS
ACT_KIND_CREATE_KEY
ACT_KIND_REVOKE_KEY
ACT_KIND_CLAIM_REPORT\x1B
ACT_KIND_RELEASE_REPORT\x1B\x1B
ACT_KIND_RESOLVE_REPORT
ACT_KIND_SET_SALON
ACT_KIND_DISMISS_SUSPICION
ACT_KIND_VOID_PLAYER_GAMES*\x86
AdmissionState
\x1BADMISSION_STATE_UNSPECIFIED\0
ADMISSION_STATE_OPEN
ADMISSION_STATE_USED\x1B
ADMISSION_STATE_EXPIRED
ADMISSION_STATE_WITHDRAWN!
ADMISSION_STATE_PLAYER_BANNED"
ADMISSION_STATE_PLAYER_DELETED
ADMISSION_STATE_RESTORED\x07*h

Settlement
SETTLEMENT_UNSPECIFIED\0
SETTLEMENT_WON
SETTLEMENT_LOST
SETTLEMENT_REFUND*b
\x07KeyRole
KEY_ROLE_UNSPECIFIED\0
KEY_ROLE_VIEWER
KEY_ROLE_SUPPORT
KEY_ROLE_ADMIN2\xCB%
\rStudioServiceQ
\fSignInPlayer.okey101.v1.SignInPlayerRequest .okey101.v1.SignInPlayerResponseH
	GetPlayer.okey101.v1.GetPlayerRequest.okey101.v1.GetPlayerResponsef
CreateReservedTable&.okey101.v1.CreateReservedTableRequest'.okey101.v1.CreateReservedTableResponsef
CancelReservedTable&.okey101.v1.CancelReservedTableRequest'.okey101.v1.CancelReservedTableResponseK

ListEvents.okey101.v1.ListEventsRequest.okey101.v1.ListEventsResponseP
\vWatchEvents.okey101.v1.WatchEventsRequest.okey101.v1.WatchEventsResponse0H
	GetReport.okey101.v1.GetReportRequest.okey101.v1.GetReportResponseN
\vListReports.okey101.v1.ListReportsRequest.okey101.v1.ListReportsResponseK

MutePlayer.okey101.v1.MutePlayerRequest.okey101.v1.MutePlayerResponseQ
\fUnmutePlayer.okey101.v1.UnmutePlayerRequest .okey101.v1.UnmutePlayerResponseH
	BanPlayer.okey101.v1.BanPlayerRequest.okey101.v1.BanPlayerResponseN
\vUnbanPlayer.okey101.v1.UnbanPlayerRequest.okey101.v1.UnbanPlayerResponseH
	ListGames.okey101.v1.ListGamesRequest.okey101.v1.ListGamesResponseB
\x07EndGame.okey101.v1.EndGameRequest\x1B.okey101.v1.EndGameResponseE
\bRunSweep\x1B.okey101.v1.RunSweepRequest.okey101.v1.RunSweepResponseE
\bListActs\x1B.okey101.v1.ListActsRequest.okey101.v1.ListActsResponseN
\vAdmitPlayer.okey101.v1.AdmitPlayerRequest.okey101.v1.AdmitPlayerResponseQ
\fGetAdmission.okey101.v1.GetAdmissionRequest .okey101.v1.GetAdmissionResponse\`
WithdrawAdmission$.okey101.v1.WithdrawAdmissionRequest%.okey101.v1.WithdrawAdmissionResponseW
ListAdmissions!.okey101.v1.ListAdmissionsRequest".okey101.v1.ListAdmissionsResponseQ
\fUnseatPlayer.okey101.v1.UnseatPlayerRequest .okey101.v1.UnseatPlayerResponseN
\vListPlayers.okey101.v1.ListPlayersRequest.okey101.v1.ListPlayersResponse\`
ListPlayerHistory$.okey101.v1.ListPlayerHistoryRequest%.okey101.v1.ListPlayerHistoryResponseT
\rGetGameRecord .okey101.v1.GetGameRecordRequest!.okey101.v1.GetGameRecordResponsef
ListSeasonStandings&.okey101.v1.ListSeasonStandingsRequest'.okey101.v1.ListSeasonStandingsResponseQ
\fRenamePlayer.okey101.v1.RenamePlayerRequest .okey101.v1.RenamePlayerResponseK

LinkPlayer.okey101.v1.LinkPlayerRequest.okey101.v1.LinkPlayerResponseT
\rCorrectRating .okey101.v1.CorrectRatingRequest!.okey101.v1.CorrectRatingResponseE
\bVoidGame\x1B.okey101.v1.VoidGameRequest.okey101.v1.VoidGameResponseQ
\fExportPlayer.okey101.v1.ExportPlayerRequest .okey101.v1.ExportPlayerResponseZ
CreateResetCode".okey101.v1.CreateResetCodeRequest#.okey101.v1.CreateResetCodeResponseT
\rSignOutPlayer .okey101.v1.SignOutPlayerRequest!.okey101.v1.SignOutPlayerResponseQ
\fDeletePlayer.okey101.v1.DeletePlayerRequest .okey101.v1.DeletePlayerResponseW
GetMaintenance!.okey101.v1.GetMaintenanceRequest".okey101.v1.GetMaintenanceResponseW
SetMaintenance!.okey101.v1.SetMaintenanceRequest".okey101.v1.SetMaintenanceResponseZ
SetPlayerFields".okey101.v1.SetPlayerFieldsRequest#.okey101.v1.SetPlayerFieldsResponseW
SetSalonFields!.okey101.v1.SetSalonFieldsRequest".okey101.v1.SetSalonFieldsResponseN
\vSendMessage.okey101.v1.SendMessageRequest.okey101.v1.SendMessageResponseH
	CreateKey.okey101.v1.CreateKeyRequest.okey101.v1.CreateKeyResponseE
\bListKeys\x1B.okey101.v1.ListKeysRequest.okey101.v1.ListKeysResponseH
	RevokeKey.okey101.v1.RevokeKeyRequest.okey101.v1.RevokeKeyResponseH
	GetOwnKey.okey101.v1.GetOwnKeyRequest.okey101.v1.GetOwnKeyResponseN
\vClaimReport.okey101.v1.ClaimReportRequest.okey101.v1.ClaimReportResponseT
\rResolveReport .okey101.v1.ResolveReportRequest!.okey101.v1.ResolveReportResponseW
GetGameSummary!.okey101.v1.GetGameSummaryRequest".okey101.v1.GetGameSummaryResponseQ
\fGetEndedGame.okey101.v1.GetEndedGameRequest .okey101.v1.GetEndedGameResponseT
\rListPositions .okey101.v1.ListPositionsRequest!.okey101.v1.ListPositionsResponse\`
ListStudioSeasons$.okey101.v1.ListStudioSeasonsRequest%.okey101.v1.ListStudioSeasonsResponse]
ListStudioSalons#.okey101.v1.ListStudioSalonsRequest$.okey101.v1.ListStudioSalonsResponseE
\bSetSalon\x1B.okey101.v1.SetSalonRequest.okey101.v1.SetSalonResponseN
\vListFigures.okey101.v1.ListFiguresRequest.okey101.v1.ListFiguresResponseT
\rExportFigures .okey101.v1.ExportFiguresRequest!.okey101.v1.ExportFiguresResponseW
ListSuspicions!.okey101.v1.ListSuspicionsRequest".okey101.v1.ListSuspicionsResponseQ
\fGetSuspicion.okey101.v1.GetSuspicionRequest .okey101.v1.GetSuspicionResponse]
DismissSuspicion#.okey101.v1.DismissSuspicionRequest$.okey101.v1.DismissSuspicionResponseo
PreviewVoidPlayerGames).okey101.v1.PreviewVoidPlayerGamesRequest*.okey101.v1.PreviewVoidPlayerGamesResponseZ
VoidPlayerGames".okey101.v1.VoidPlayerGamesRequest#.okey101.v1.VoidPlayerGamesResponseBR

okey101.v1B\vStudioProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[me,p0,X0,Ba,r1,qe,f0,Q0,he,ye,Fa,Eu]);var s1=C(y0,46);var gp=x(y0,1),At=N(gp),_p=x(y0,2),h0=N(_p),kp=x(y0,3),qu=N(kp),vp=x(y0,4),I=N(vp),Sp=x(y0,5),et=N(Sp),Rp=x(y0,6),Ee=N(Rp),Ep=x(y0,7),Z=N(Ep),i1=Xe(y0,0);var Pt=class{admissions;cursor;constructor(e,n){this.admissions=e,this.cursor=n}payouts(e){let n=new Map,u=[],o=0;for(let{reference:a,settlement:s}of this.admissions){let i=e.get(a);i===void 0||n.has(a)||(n.set(a,s===Ee.REFUND?i:0),s!==Ee.REFUND&&(o+=i),s===Ee.WON&&u.push(a))}for(let[a,s]of u.entries())n.set(s,Math.floor(o/u.length)+ +(a<o%u.length));return n}};var wp=20,xp=["game_ended","admission_released","database_restored"],Np=class{constructor(t){Object.assign(this,Z0(i1,t))}},_n=class extends Np{connection;constructor(e,n){let u=n?.key?.trim()??"";if(!/^[ -~]+$/.test(u))throw new TypeError("a studio key is one line of printable ASCII");let o=new Tt(e,n,{actor:n.actor});o.credentials={token:u},super(o),this.connection=o}close(){this.connection.close()}events(e={}){return qa(this.readFeed(e,!1))}watchEvents(e={}){return qa(this.readFeed(e,!0))}settlements(e){return qa(this.settle(e))}async*settle({after:e,held:n,wait:u=!0,signal:o}){let a=e;for(let s=e===void 0;;s=!0){if(s){for(let i of[...await n()]){let c=await this.settledWith(i,this.loopOptions(u,o));c.length>0&&(yield new Pt(c,a))}e!==a&&(yield new Pt([],e)),a=e}try{for await(let{id:i,kind:c}of this.readFeed({after:e,kinds:xp,signal:o},u)){if(e=i,c.case!=="gameEnded"&&c.case!=="admissionReleased")break;a=i,yield new Pt(c.case==="gameEnded"?c.value.admissions:[c.value],i)}if(e===a)return}catch(i){if(!ne(i,"CURSOR_TOO_OLD","CURSOR_UNKNOWN"))throw i;e=BigInt(i.figures.oldest_cursor??i.figures.last_id??0)}}}async*readFeed({after:e,kinds:n,signal:u},o){let a={kinds:n,pageSize:100,waitSeconds:o?wp:0};for(let s=e;;){let i=await this.listEvents({...a,cursor:s},this.loopOptions(o,u));if(i.events.length===0&&!o)return;yield*i.events,s=i.nextCursor}}async settledWith(e,n){let u=await this.getAdmission({reference:e},n).then(a=>a.admission,a=>{if(!(a instanceof Je&&a.reason==="ADMISSION_NOT_FOUND"))throw a;return q(s1,{reference:e,settlement:Ee.REFUND})});if(!u?.settlement)return[];if(!u.gameId)return[u];let o=a=>this.listGames(a,n);for await(let{games:a}of ue(o,{reference:e})){let s=a.find(({gameId:i})=>i===u.gameId);if(s)return s.admissions}return[u]}loopOptions(e,n){return{signal:n,retryForMs:e?this.connection.resumeForMs:void 0}}};async function*qa(t){try{yield*t}catch(e){if(!(e instanceof Ue))throw e}}var $u,M,p1,Va,P0,l1,f1,y1,Ha,Ku,kn,h1,Wa,Ka,Ya,Op,Vu={},Wu=[],Ip=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,ju=Array.isArray;function b0(t,e){for(var n in e)t[n]=e[n];return t}function za(t){t&&t.parentNode&&t.parentNode.removeChild(t)}function $a(t,e,n){var u,o,a,s={};for(a in e)a=="key"?u=e[a]:a=="ref"?o=e[a]:s[a]=e[a];if(arguments.length>2&&(s.children=arguments.length>3?$u.call(arguments,2):n),typeof t=="function"&&t.defaultProps!=null)for(a in t.defaultProps)s[a]===void 0&&(s[a]=t.defaultProps[a]);return Yu(t,s,u,o,null)}function Yu(t,e,n,u,o){var a={type:t,props:e,key:n,ref:u,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:o??++p1,__i:-1,__u:0};return o==null&&M.vnode!=null&&M.vnode(a),a}function v(t){return t.children}function Lt(t,e){this.props=t,this.context=e}function tt(t,e){if(e==null)return t.__?tt(t.__,t.__i+1):null;for(var n;e<t.__k.length;e++)if((n=t.__k[e])!=null&&n.__e!=null)return n.__e;return typeof t.type=="function"?tt(t):null}function Ap(t){if(t.__P&&t.__d){var e=t.__v,n=e.__e,u=[],o=[],a=b0({},e);a.__v=e.__v+1,M.vnode&&M.vnode(a),ja(t.__P,a,e,t.__n,t.__P.namespaceURI,32&e.__u?[n]:null,u,n??tt(e),!!(32&e.__u),o),a.__v=e.__v,a.__.__k[a.__i]=a,v1(u,a,o),e.__e=e.__=null,a.__e!=n&&b1(a)}}function b1(t){if((t=t.__)!=null&&t.__c!=null)return t.__e=t.__c.base=null,t.__k.some(function(e){if(e!=null&&e.__e!=null)return t.__e=t.__c.base=e.__e}),b1(t)}function c1(t){(!t.__d&&(t.__d=!0)&&P0.push(t)&&!zu.__r++||l1!=M.debounceRendering)&&((l1=M.debounceRendering)||f1)(zu)}function zu(){try{for(var t,e=1;P0.length;)P0.length>e&&P0.sort(y1),t=P0.shift(),e=P0.length,Ap(t)}finally{P0.length=zu.__r=0}}function g1(t,e,n,u,o,a,s,i,c,l,m){var y,d,f,g,_,S,R=u&&u.__k||Wu,E=e.length;for(c=Pp(n,e,R,c,E),y=0;y<E;y++)(f=n.__k[y])!=null&&(d=f.__i!=-1&&R[f.__i]||Vu,f.__i=y,S=ja(t,f,d,o,a,s,i,c,l,m),g=f.__e,f.ref&&d.ref!=f.ref&&(d.ref&&Xa(d.ref,null,f),m.push(f.ref,f.__c||g,f)),_==null&&g!=null&&(_=g),4&f.__u?(c=_1(f,c,t),d.__e&&(d.__e=null)):typeof f.type=="function"&&S!==void 0?c=S:g&&(c=g.nextSibling),f.__u&=-7);return n.__e=_,c}function Pp(t,e,n,u,o){var a,s,i,c,l,m=n.length,y=m,d=0;for(t.__k=new Array(o),a=0;a<o;a++)(s=e[a])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s=="string"||typeof s=="number"||typeof s=="bigint"||s.constructor==String?s=t.__k[a]=Yu(null,s,null,null,null):ju(s)?s=t.__k[a]=Yu(v,{children:s},null,null,null):s.constructor===void 0&&s.__b>0?s=t.__k[a]=Yu(s.type,s.props,s.key,s.ref?s.ref:null,s.__v):t.__k[a]=s,c=a+d,s.__=t,s.__b=t.__b+1,i=null,(l=s.__i=Lp(s,n,c,y))!=-1&&(y--,(i=n[l])&&(i.__u|=2)),i==null||i.__v==null?(l==-1&&(o>m?d--:o<m&&d++),typeof s.type!="function"&&(s.__u|=4)):l!=c&&(l==c-1?d--:l==c+1?d++:(l>c?d--:d++,s.__u|=4))):t.__k[a]=null;if(y)for(a=0;a<m;a++)(i=n[a])!=null&&(2&i.__u)==0&&(i.__e==u&&(u=tt(i)),R1(i,i));return u}function _1(t,e,n){var u,o;if(typeof t.type=="function"){for(u=t.__k,o=0;u&&o<u.length;o++)u[o]&&(u[o].__=t,e=_1(u[o],e,n));return e}t.__e!=e&&(e&&t.type&&!e.parentNode&&(e=tt(t)),e=n.insertBefore(t.__e,e||null));do e=e&&e.nextSibling;while(e!=null&&e.nodeType==8);return e}function Lp(t,e,n,u){var o,a,s,i=t.key,c=t.type,l=e[n],m=l!=null&&(2&l.__u)==0;if(l===null&&i==null||m&&i==l.key&&c==l.type)return n;if(u>(m?1:0)){for(o=n-1,a=n+1;o>=0||a<e.length;)if((l=e[s=o>=0?o--:a++])!=null&&(2&l.__u)==0&&i==l.key&&c==l.type)return s}return-1}function d1(t,e,n){e[0]=="-"?t.setProperty(e,n??""):t[e]=n==null?"":typeof n!="number"||Ip.test(e)?n:n+"px"}function Hu(t,e,n,u,o){var a,s;e:if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof u=="string"&&(t.style.cssText=u=""),u)for(e in u)n&&e in n||d1(t.style,e,"");if(n)for(e in n)u&&n[e]==u[e]||d1(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")a=e!=(e=e.replace(h1,"$1")),s=e.toLowerCase(),e=s in t||e=="onFocusOut"||e=="onFocusIn"?s.slice(2):e.slice(2),t.l||(t.l={}),t.l[e+a]=n,n?u?n[kn]=u[kn]:(n[kn]=Wa,t.addEventListener(e,a?Ya:Ka,a)):t.removeEventListener(e,a?Ya:Ka,a);else{if(o=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{t[e]=n??"";break e}catch{}typeof n=="function"||(n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n))}}function m1(t){return function(e){if(this.l){var n=this.l[e.type+t];if(e[Ku]==null)e[Ku]=Wa++;else if(e[Ku]<n[kn])return;return n(M.event?M.event(e):e)}}}function ja(t,e,n,u,o,a,s,i,c,l){var m,y,d,f,g,_,S,R,E,de,a0,w,T,X,$e,Io,je=e.type;if(e.constructor!==void 0)return null;128&n.__u&&(c=!!(32&n.__u),a=[i=e.__e=n.__e]),(m=M.__b)&&m(e);e:if(typeof je=="function"){y=s.length;try{if(E=e.props,de=je.prototype&&je.prototype.render,a0=(m=je.contextType)&&u[m.__c],w=m?a0?a0.props.value:m.__:u,n.__c?R=(d=e.__c=n.__c).__=d.__E:(de?e.__c=d=new je(E,w):(e.__c=d=new Lt(E,w),d.constructor=je,d.render=Cp),a0&&a0.sub(d),d.state||(d.state={}),d.__n=u,f=d.__d=!0,d.__h=[],d._sb=[]),de&&d.__s==null&&(d.__s=d.state),de&&je.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=b0({},d.__s)),b0(d.__s,je.getDerivedStateFromProps(E,d.__s))),g=d.props,_=d.state,d.__v=e,f)de&&je.getDerivedStateFromProps==null&&d.componentWillMount!=null&&d.componentWillMount(),de&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(de&&je.getDerivedStateFromProps==null&&E!==g&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(E,w),e.__v==n.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(E,d.__s,w)===!1){e.__v!=n.__v&&(d.props=E,d.state=d.__s,d.__d=!1),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(yt){yt&&(yt.__=e)}),Wu.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&s.push(d),i=tt(n);break e}d.componentWillUpdate!=null&&d.componentWillUpdate(E,d.__s,w),de&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(g,_,S)})}if(d.context=w,d.props=E,d.__P=t,d.__e=!1,T=M.__r,X=0,de)d.state=d.__s,d.__d=!1,T&&T(e),m=d.render(d.props,d.state,d.context),Wu.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,T&&T(e),m=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++X<25);d.state=d.__s,d.getChildContext!=null&&(u=b0(b0({},u),d.getChildContext())),de&&!f&&d.getSnapshotBeforeUpdate!=null&&(S=d.getSnapshotBeforeUpdate(g,_)),$e=m!=null&&m.type===v&&m.key==null?S1(m.props.children):m,i=g1(t,ju($e)?$e:[$e],e,n,u,o,a,s,i,c,l),d.base=e.__e,e.__u&=-161,d.__h.length&&s.push(d),R&&(d.__E=d.__=null)}catch(yt){if(s.length=y,e.__v=null,c||a!=null){if(yt.then){for(e.__u|=c?160:128;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;a!=null&&(a[a.indexOf(i)]=null),e.__e=i}else if(a!=null)for(Io=a.length;Io--;)za(a[Io])}else e.__e=n.__e;e.__k==null&&(e.__k=n.__k||[]),yt.then||k1(e),M.__e(yt,e,n)}}else a==null&&e.__v==n.__v?(e.__k=n.__k,e.__e=n.__e):i=e.__e=Dp(n.__e,e,n,u,o,a,s,c,l);return(m=M.diffed)&&m(e),128&e.__u?void 0:i}function k1(t){t&&(t.__c&&(t.__c.__e=!0),t.__k&&t.__k.some(k1))}function v1(t,e,n){for(var u=0;u<n.length;u++)Xa(n[u],n[++u],n[++u]);M.__c&&M.__c(e,t),t.some(function(o){try{t=o.__h,o.__h=[],t.some(function(a){a.call(o)})}catch(a){M.__e(a,o.__v)}})}function S1(t){return typeof t!="object"||t==null||t.__b>0?t:ju(t)?t.map(S1):t.constructor!==void 0?null:b0({},t)}function Dp(t,e,n,u,o,a,s,i,c){var l,m,y,d,f,g,_,S=n.props||Vu,R=e.props,E=e.type;if(E=="svg"?o="http://www.w3.org/2000/svg":E=="math"?o="http://www.w3.org/1998/Math/MathML":o||(o="http://www.w3.org/1999/xhtml"),a!=null){for(l=0;l<a.length;l++)if((f=a[l])&&"setAttribute"in f==!!E&&(E?f.localName==E:f.nodeType==3)){t=f,a[l]=null;break}}if(t==null){if(E==null)return document.createTextNode(R);t=document.createElementNS(o,E,R.is&&R),i&&(M.__m&&M.__m(e,a),i=!1),a=null}if(E==null)S===R||i&&t.data==R||(t.data=R);else{if(a=E=="textarea"&&R.defaultValue!=null?null:a&&$u.call(t.childNodes),!i&&a!=null)for(S={},l=0;l<t.attributes.length;l++)S[(f=t.attributes[l]).name]=f.value;for(l in S)f=S[l],l=="dangerouslySetInnerHTML"?y=f:l=="children"||l in R||l=="value"&&"defaultValue"in R||l=="checked"&&"defaultChecked"in R||Hu(t,l,null,f,o);for(l in R)f=R[l],l=="children"?d=f:l=="dangerouslySetInnerHTML"?m=f:l=="value"?g=f:l=="checked"?_=f:i&&typeof f!="function"||S[l]===f||Hu(t,l,f,S[l],o);if(m)i||y&&(m.__html==y.__html||m.__html==t.innerHTML)||(t.innerHTML=m.__html),e.__k=[];else if(y&&(t.innerHTML=""),g1(e.type=="template"?t.content:t,ju(d)?d:[d],e,n,u,E=="foreignObject"?"http://www.w3.org/1999/xhtml":o,a,s,a?a[0]:n.__k&&tt(n,0),i,c),a!=null)for(l=a.length;l--;)za(a[l]);i&&E!="textarea"||(l="value",E=="progress"&&g==null?t.removeAttribute("value"):g!=null&&(g!==t[l]||E=="progress"&&!g||E=="option"&&g!=S[l])&&Hu(t,l,g,S[l],o),l="checked",_!=null&&_!=t[l]&&Hu(t,l,_,S[l],o))}return t}function Xa(t,e,n){try{if(typeof t=="function"){var u=typeof t.__u=="function";u&&t.__u(),u&&e==null||(t.__u=t(e))}else t.current=e}catch(o){M.__e(o,n)}}function R1(t,e,n){var u,o;if(M.unmount&&M.unmount(t),(u=t.ref)&&(u.current&&u.current!=t.__e||Xa(u,null,e)),(u=t.__c)!=null){if(u.componentWillUnmount)try{u.componentWillUnmount()}catch(a){M.__e(a,e)}u.base=u.__P=u.__n=null}if(u=t.__k)for(o=0;o<u.length;o++)u[o]&&R1(u[o],e,n||typeof t.type!="function");n||za(t.__e),t.__c=t.__=t.__e=void 0}function Cp(t,e,n){return this.constructor(t,n)}function E1(t,e,n){var u,o,a,s;e==document&&(e=document.documentElement),M.__&&M.__(t,e),o=(u=typeof n=="function")?null:n&&n.__k||e.__k,a=[],s=[],ja(e,t=(!u&&n||e).__k=$a(v,null,[t]),o||Vu,Vu,e.namespaceURI,!u&&n?[n]:o?null:e.firstChild?$u.call(e.childNodes):null,a,!u&&n?n:o?o.__e:e.firstChild,u,s),v1(a,t,s),t.props.children=null}$u=Wu.slice,M={__e:function(t,e,n,u){for(var o,a,s;e=e.__;)if((o=e.__c)&&!o.__)try{if((a=o.constructor)&&a.getDerivedStateFromError!=null&&(o.setState(a.getDerivedStateFromError(t)),s=o.__d),o.componentDidCatch!=null&&(o.componentDidCatch(t,u||{}),s=o.__d),s)return o.__E=o}catch(i){t=i}throw t}},p1=0,Va=function(t){return t!=null&&t.constructor===void 0},Lt.prototype.setState=function(t,e){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=b0({},this.state),typeof t=="function"&&(t=t(b0({},n),this.props)),t&&b0(n,t),t!=null&&this.__v&&(e&&this._sb.push(e),c1(this))},Lt.prototype.forceUpdate=function(t){this.__v&&(this.__e=!0,t&&this.__h.push(t),c1(this))},Lt.prototype.render=v,P0=[],f1=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,y1=function(t,e){return t.__v.__b-e.__v.__b},zu.__r=0,Ha=Math.random().toString(8),Ku="__d"+Ha,kn="__a"+Ha,h1=/(PointerCapture)$|Capture$/i,Wa=0,Ka=m1(!1),Ya=m1(!0),Op=0;var L0;function T1(t){L0=t}var Mp=0;function r(t,e,n,u,o,a){e||(e={});var s,i,c=e;if("ref"in c)for(i in c={},e)i=="ref"?s=e[i]:c[i]=e[i];var l={type:t,props:c,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--Mp,__i:-1,__u:0,__source:o,__self:a};if(typeof t=="function"&&(s=t.defaultProps))for(i in s)c[i]===void 0&&(c[i]=s[i]);return M.vnode&&M.vnode(l),l}var Gp={back:"M15 5l-7 7 7 7",next:"M9 5l7 7-7 7",first:"M18 5l-7 7 7 7M6 5v14",last:"M6 5l7 7-7 7M18 5v14",play:"M7 4l13 8-13 8z",pause:"M8 5v14M16 5v14",close:"M6 6l12 12M18 6L6 18",plus:"M12 5v14M5 12h14",leave:"M14 4h6v16h-6M4 12h11M8 8l-4 4 4 4",chat:"M4 5h16v11H10l-5 4v-4H4z",sheet:"M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",help:"M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.6M12 19v.1",bot:"M5 9h14v10H5zM12 9V5M12 4v.1M9 13v1.5M15 13v1.5M2 13v2M22 13v2",person:"M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21c1-4 4-6 8-6s7 2 8 6",people:"M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20c1-4 3-5.5 7-5.5s6 1.5 7 5.5M16 4.5a3.5 3.5 0 0 1 0 6.5M19 15c1.5 1 2.5 2.5 3 5",home:"M3 11l9-8 9 8M6 9v12h12V9",dots:"M4 11h2v2H4zM11 11h2v2h-2zM18 11h2v2h-2z",bolt:"M13 2L5 14h6l-1 8 9-13h-6z",cup:"M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",link:"M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",shield:"M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM8.5 12l2.5 2.5 4.5-5",warning:"M12 3l10 18H2zM12 10v5M12 18v.1",sound:"M4 9h4l5-4v14l-5-4H4zM17 8c2 2 2 6 0 8",muted:"M4 9h4l5-4v14l-5-4H4zM17 9l5 6M22 9l-5 6",flag:"M5 21V4h14l-3 4.5 3 4.5H5",eye:"M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 14a2 2 0 1 0 0-4 2 2 0 0 0 0 4z"};function g0({name:t}){return r("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true",children:r("path",{d:Gp[t]})})}function _0({icon:t,label:e,count:n=0,...u}){return r("button",{type:"button",class:"round","aria-label":e,title:e,...u,children:[r(g0,{name:t}),n>0&&r("span",{class:"count",children:n})]})}var nt,$,Qa,w1,Qu=0,D1=[],J=M,x1=J.__b,N1=J.__r,O1=J.diffed,I1=J.__c,A1=J.unmount,P1=J.__;function vn(t,e){J.__h&&J.__h($,t,Qu||e),Qu=0;var n=$.__H||($.__H={__:[],__h:[]});return t>=n.__.length&&n.__.push({}),n.__[t]}function D(t){return Qu=1,Bp(C1,t)}function Bp(t,e,n){var u=vn(nt++,2);if(u.t=t,!u.__c&&(u.__=[n?n(e):C1(void 0,e),function(i){var c=u.__N?u.__N[0]:u.__[0],l=u.t(c,i);c!==l&&(u.__N=[l,u.__[1]],u.__c.setState({}))}],u.__c=$,!$.__f)){var o=function(i,c,l){if(!u.__c.__H)return!0;var m=!1,y=u.__c.props!==i;if(u.__c.__H.__.some(function(f){if(f.__N){m=!0;var g=f.__[0];f.__=f.__N,f.__N=void 0,g!==f.__[0]&&(y=!0)}}),a){var d=a.call(this,i,c,l);return m?d||y:d}return!m||y};$.__f=!0;var a=$.shouldComponentUpdate,s=$.componentWillUpdate;$.componentWillUpdate=function(i,c,l){if(this.__e){var m=a;a=void 0,o(i,c,l),a=m}s&&s.call(this,i,c,l)},$.shouldComponentUpdate=o}return u.__N||u.__}function ve(t,e){var n=vn(nt++,3);!J.__s&&Ja(n.__H,e)&&(n.__=t,n.u=e,$.__H.__h.push(n))}function o0(t,e){var n=vn(nt++,4);!J.__s&&Ja(n.__H,e)&&(n.__=t,n.u=e,$.__h.push(n))}function ge(t){return Qu=5,ut(function(){return{current:t}},[])}function ut(t,e){var n=vn(nt++,7);return Ja(n.__H,e)&&(n.__=t(),n.__H=e,n.__h=t),n.__}function Zu(){var t=vn(nt++,11);if(!t.__){for(var e=$.__v;e!==null&&!e.__m&&e.__!==null;)e=e.__;var n=e.__m||(e.__m=[0,0]);t.__="P"+n[0]+"-"+n[1]++}return t.__}function Fp(){for(var t;t=D1.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(Xu),e.__h.some(Za),e.__h=[]}catch(n){e.__h=[],J.__e(n,t.__v)}}}J.__b=function(t){$=null,x1&&x1(t)},J.__=function(t,e){t&&e.__k&&e.__k.__m&&(t.__m=e.__k.__m),P1&&P1(t,e)},J.__r=function(t){N1&&N1(t),nt=0;var e=($=t.__c).__H;e&&(Qa===$?(e.__h=[],$.__h=[],e.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(e.__h.some(Xu),e.__h.some(Za),e.__h=[],nt=0)),Qa=$},J.diffed=function(t){O1&&O1(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&(D1.push(e)!==1&&w1===J.requestAnimationFrame||((w1=J.requestAnimationFrame)||Up)(Fp)),e.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),Qa=$=null},J.__c=function(t,e){e.some(function(n){try{n.__h.some(Xu),n.__h=n.__h.filter(function(u){return!u.__||Za(u)})}catch(u){e.some(function(o){o.__h&&(o.__h=[])}),e=[],J.__e(u,n.__v)}}),I1&&I1(t,e)},J.unmount=function(t){A1&&A1(t);var e,n=t.__c;n&&n.__H&&(n.__H.__.some(function(u){try{Xu(u)}catch(o){e=o}}),n.__H=void 0,e&&J.__e(e,n.__v))};var L1=typeof requestAnimationFrame=="function";function Up(t){var e,n=function(){clearTimeout(u),L1&&cancelAnimationFrame(e),setTimeout(t)},u=setTimeout(n,35);L1&&(e=requestAnimationFrame(n))}function Xu(t){var e=$,n=t.__c;typeof n=="function"&&(t.__c=void 0,n()),$=e}function Za(t){var e=$;t.__c=t.__(),$=e}function Ja(t,e){return!t||t.length!==e.length||e.some(function(n,u){return n!==t[u]})}function C1(t,e){return typeof e=="function"?e(t):e}var qp=Symbol.for("preact-signals");function no(){if(k0>1)k0--;else{var t,e=!1;for((function(){var o=eo;for(eo=void 0;o!==void 0;){var a=o.S;if(a.v===o.v)for(var s=a.t;s!==void 0;s=s.x)s.i===o.i&&(s.i=a.i);o=o.o}})();Rn!==void 0;){var n=Rn;for(Rn=void 0,Ju++;n!==void 0;){var u=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&G1(n))try{n.c()}catch(o){e||(t=o,e=!0)}n=u}}if(Ju=0,k0--,e)throw t}}function uo(t){if(k0>0)return t();er=++Hp,k0++;try{return t()}finally{no()}}var Sn,z=void 0;function D0(t){var e=z,n=Sn;z=void 0,Sn=void 0;try{return t()}finally{z=e,Sn=n}}var Rn=void 0,k0=0,Ju=0,Hp=0,er=0,eo=void 0,to=0;function M1(t){if(z!==void 0){var e=t.n;if(e===void 0||e.t!==z)return e={i:0,S:t,p:z.s,n:void 0,t:z,e:void 0,x:void 0,r:e},z.s!==void 0&&(z.s.n=e),z.s=e,t.n=e,32&z.f&&t.S(e),e;if(e.i===-1)return e.i=0,e.n!==void 0&&(e.n.p=e.p,e.p!==void 0&&(e.p.n=e.n),e.p=z.s,e.n=void 0,z.s.n=e,z.s=e),e}}function se(t,e){this.v=t,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=e?.watched,this.Z=e?.unwatched,this.name=e?.name}se.prototype.brand=qp;se.prototype.h=function(){return!0};se.prototype.S=function(t){var e=this,n=this.t;n!==t&&t.e===void 0&&(t.x=n,this.t=t,n!==void 0?n.e=t:D0(function(){var u;(u=e.W)==null||u.call(e)}))};se.prototype.U=function(t){var e=this;if(this.t!==void 0){var n=t.e,u=t.x;n!==void 0&&(n.x=u,t.e=void 0),u!==void 0&&(u.e=n,t.x=void 0),t===this.t&&(this.t=u,u===void 0&&D0(function(){var o;(o=e.Z)==null||o.call(e)}))}};se.prototype.subscribe=function(t){var e=this;return Se(function(){var n=e.value;D0(function(){return t(n)})},{name:"sub"})};se.prototype.valueOf=function(){return this.value};se.prototype.toString=function(){return this.value+""};se.prototype.toJSON=function(){return this.value};se.prototype.peek=function(){var t=this;return D0(function(){return t.value})};Object.defineProperty(se.prototype,"value",{get:function(){var t=M1(this);return t!==void 0&&(t.i=this.i),this.v},set:function(t){if(t!==this.v){if(Ju>100)throw new Error("Cycle detected");(function(n){k0!==0&&Ju===0&&n.l!==er&&(n.l=er,eo={S:n,v:n.v,i:n.i,o:eo})})(this),this.v=t,this.i++,to++,k0++;try{for(var e=this.t;e!==void 0;e=e.x)e.t.N()}finally{no()}}}});function P(t,e){return new se(t,e)}function G1(t){for(var e=t.s;e!==void 0;e=e.n)if(e.S.i!==e.i||!e.S.h()||e.S.i!==e.i)return!0;return!1}function B1(t){for(var e=t.s;e!==void 0;e=e.n){var n=e.S.n;if(n!==void 0&&(e.r=n),e.S.n=e,e.i=-1,e.n===void 0){t.s=e;break}}}function F1(t){for(var e=t.s,n=void 0;e!==void 0;){var u=e.p;e.i===-1?(e.S.U(e),u!==void 0&&(u.n=e.n),e.n!==void 0&&(e.n.p=u)):n=e,e.S.n=e.r,e.r!==void 0&&(e.r=void 0),e=u}t.s=n}function ot(t,e){se.call(this,void 0,e),this.x=t,this.s=void 0,this.g=to-1,this.f=4}ot.prototype=new se;ot.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===to))return!0;if(this.g=to,this.f|=1,this.i>0&&!G1(this))return this.f&=-2,!0;var t=z;try{B1(this),z=this;var e=this.x();(16&this.f||this.v!==e||this.i===0)&&(this.v=e,this.f&=-17,this.i++)}catch(n){this.v=n,this.f|=16,this.i++}return z=t,F1(this),this.f&=-2,!0};ot.prototype.S=function(t){if(this.t===void 0){this.f|=36;for(var e=this.s;e!==void 0;e=e.n)e.S.S(e)}se.prototype.S.call(this,t)};ot.prototype.U=function(t){if(this.t!==void 0&&(se.prototype.U.call(this,t),this.t===void 0)){this.f&=-33;for(var e=this.s;e!==void 0;e=e.n)e.S.U(e)}};ot.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var t=this.t;t!==void 0;t=t.x)t.t.N()}};Object.defineProperty(ot.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var t=M1(this);if(this.h(),t!==void 0&&(t.i=this.i),16&this.f)throw this.v;return this.v}});function v0(t,e){return new ot(t,e)}function U1(t){var e=t.j;if(t.j=void 0,typeof e=="function"){k0++;var n=z;z=void 0;try{e()}catch(u){throw t.x=void 0,t.f&=-2,t.f|=8,tr(t),u}finally{z=n,no()}}}function tr(t){for(var e=t.s;e!==void 0;e=e.n)e.S.U(e);t.s=void 0,U1(t)}function Kp(t){if(z!==this)throw new Error("Out-of-order effect");F1(this),z=t,this.f&=-2;try{8&this.f&&tr(this)}finally{no()}}function Dt(t,e){this.x=t,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=e?.name,Sn&&Sn.push(this)}Dt.prototype.c=function(){var t=this.S();try{if(8&this.f||this.x===void 0)return;var e=this.x();typeof e=="function"&&(this.j=e)}finally{t()}};Dt.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,U1(this),B1(this),k0++;var t=z;return z=this,Kp.bind(this,t)};Dt.prototype.N=function(){2&this.f||(this.f|=2,this.u=Rn,Rn=this)};Dt.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||tr(this)};Dt.prototype.dispose=function(){this.d()};function Se(t,e){var n=new Dt(t,e);try{n.c()}catch(o){throw n.d(),o}var u=n.d.bind(n);return u[Symbol.dispose]=u,u}var q1,ao,oo,Vp=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__;var H1=[];Se(function(){q1=this.N})();function at(t,e){M[t]=e.bind(null,M[t]||function(){})}function En(t){if(oo){var e=oo;oo=void 0,e()}oo=t&&t.S()}function K1(t){var e=this,n=t.data,u=nr(n);u.name="ReactiveDom",u.value=n;var o=ut(function(){for(var i=e,c=e.__v;c=c.__;)if(c.__c){c.__c.__$f|=4;break}var l=v0(function(){var f=u.value.value;return f===0?0:f===!0?"":f||""}),m=v0(function(){return!Array.isArray(l.value)&&!Va(l.value)}),y=Se(function(){if(this.N=Y1,m.value){var f=l.value;i.__v&&i.__v.__e&&i.__v.__e.nodeType===3&&(i.__v.__e.data=f)}}),d=e.__$u.d;return e.__$u.d=function(){y(),d.call(this)},[m,l]},[]),a=o[0],s=o[1];return a.value?s.peek():s.value}K1.displayName="ReactiveTextNode";Object.defineProperties(se.prototype,{constructor:{configurable:!0,value:$a(v,null).constructor},type:{configurable:!0,value:K1},props:{configurable:!0,get:function(){var t=this;return{data:{get value(){return t.value}}}}},__b:{configurable:!0,value:1}});at("__b",function(t,e){if(En(),ao=void 0,typeof e.type=="string"){var n,u=e.props;for(var o in u)if(o!=="children"){var a=u[o];a instanceof se&&(n||(e.__np=n={}),n[o]=a,u[o]=a.peek())}}t(e)});at("__r",function(t,e){if(t(e),e.type!==v){En();var n,u=e.__c;u&&(u.__$f&=-2,(n=u.__$u)===void 0&&(u.__$u=n=(function(o,a){var s;return Se(function(){s=this},{name:a}),s.c=o,s})((function(o){return function(){var a;Vp&&((a=this.y)==null||a.call(this)),o.__$f|=1,o.setState({})}})(u),typeof e.type=="function"?e.type.displayName||e.type.name:""))),ao=u,En(n)}});at("__e",function(t,e,n,u){En(),ao=void 0,t(e,n,u)});at("diffed",function(t,e){En(),ao=void 0;var n;if(typeof e.type=="string"&&(n=e.__e)){var u=e.__np,o=e.props,a=n.U;if(a)for(var s in a){var i=a[s];i===void 0||u&&s in u||(i.d(),a[s]=void 0)}if(u){a||(a={},n.U=a);for(var c in u){var l=a[c],m=u[c];l===void 0?(l=Wp(n,c,m,o),a[c]=l):l.o(m,o)}}}t(e)});function Wp(t,e,n,u){var o=e in t&&t.ownerSVGElement===void 0,a=P(n);return{o:function(s,i){a.value=s,u=i},d:Se(function(){this.N=Y1;var s=a.value.value;u[e]!==s&&(u[e]=s,o?t[e]=s:s!=null&&(s!==!1||e[4]==="-")?t.setAttribute(e,s):t.removeAttribute(e))})}}at("unmount",function(t,e){if(typeof e.type=="string"){var n=e.__e;if(n){var u=n.U;if(u){n.U=void 0;for(var o in u){var a=u[o];a&&a.d()}}}var s=e.__np;if(s){var i=e.props;for(var c in s)i[c]=s[c]}e.__np=void 0}else{var l=e.__c;if(l){l.__$f|=8;var m=l.__$u;m&&(l.__$u=void 0,m.d());var y=l.__$m;if(y){l.__$m=void 0;for(var d;d=y.pop();)d[Symbol.dispose]&&d[Symbol.dispose]()}}}t(e)});at("__k",function(t){return D0(t)});at("__h",function(t,e,n,u){u<3&&(e.__$f|=2),t(e,n,u)});Lt.prototype.shouldComponentUpdate=function(t,e){if(this.__R)return!0;var n=this.__$u,u=n&&n.s!==void 0;for(var o in e)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var a=2&this.__$f;if(!(u||a||4&this.__$f)||1&this.__$f)return!0}else if(!(u||4&this.__$f)||3&this.__$f)return!0;for(var s in t)if(s!=="__source"&&t[s]!==this.props[s])return!0;for(var i in this.props)if(!(i in t))return!0;return!1};function nr(t,e){return ut(function(){return P(t,e)},[])}var zp=function(t){queueMicrotask(function(){queueMicrotask(t)})};function $p(){uo(function(){for(var t;t=H1.shift();)q1.call(t)})}function Y1(){H1.push(this)===1&&(M.requestAnimationFrame||zp)($p)}var Tn=t=>({getItem(e){try{return window[t].getItem(e)}catch{return null}},setItem:(e,n)=>window[t].setItem(e,n),removeItem:e=>window[t].removeItem(e)}),V1={localStorage:new t0(Tn("localStorage")),sessionStorage:new t0(Tn("sessionStorage"))},S0=(t,e="localStorage")=>V1[e].load(t),Oe=(t,e,n="localStorage")=>V1[n].save(t,e);function wn(t,e,n){addEventListener("storage",u=>u.key===`okey101.${t}`&&e(),{signal:n})}function Ie(t,e,n="localStorage"){let u=P(S0(t,n)??e),o=!1;return Se(()=>{let{value:a}=u;o||Oe(t,a,n)}),wn(t,()=>{o=!0,u.value=S0(t,n)??e,o=!1}),u}var W1={colourR:["k\u0131rm\u0131z\u0131","red"],colourB:["mavi","blue"],colourY:["sar\u0131","yellow"],colourK:["siyah","black"],falseOkey:["sahte okey","false okey"],okey:["Okey","Okey"],indicator:["G\xF6sterge","Indicator"],stock:["Deste","Stock"],stockOf:["Deste: {n} ta\u015F","Stock: {n} {n|tile|tiles}"],pileOf:["At\u0131lan ta\u015Flar, {name}","Discards of {name}"],rack:["Istaka","Rack"],empty:["bo\u015F","empty"],playable:["i\u015Fler ta\u015F","playable"],owed:["yandan al\u0131nd\u0131","owed"],grip:["Peri b\xFCt\xFCn olarak ta\u015F\u0131","Move the whole meld"],melds:["Seri","Melds"],pairs:["\xC7ift","Pairs"],toOpen:["Baraj {n}","{n} to open"],tilesInHand:["Elindeki ta\u015F say\u0131s\u0131","Tiles in hand"],openedMelds:["A\xE7t\u0131 {n}","Opened {n}"],openedPairs:["{n} \xE7ift","{n} pairs"],fineCount:["{n} ceza","{n} {n|fine|fines}"],partner:["E\u015Fin","Partner"],offline:["Kopuk","Offline"],cutOff:["Kesinti","Cut off"],cutOffWhy:["Bir kesinti y\xFCz\xFCnden ba\u011Flant\u0131s\u0131 koptu. S\u0131ras\u0131 gelince oyun onu bekler.","An outage has cut them off. The game waits when it is their turn."],away:["Uzakta","Away"],botPlays:["Yerine bot oynuyor","A bot plays for them"],roundOf:["El {n}/{of}","Round {n}/{of}"],roundNumber:["{n}. el","Round {n}"],draw:["Ortadan \xE7ek","Draw from the stock"],take:["Soldaki ta\u015F\u0131 al","Take the tile on the left"],discard:["Ta\u015F\u0131 at","Discard the tile"],drawShort:["\xC7ek","Draw"],takeShort:["Al","Take"],discardShort:["Buraya at","Discard"],discardFined:["{n} ceza","Fined {n}"],discardRisks:["Risk {n}","Risks {n}"],finishShort:["Bitir","Finish"],sortMelds:["Seri Diz","Sort melds"],sortPairs:["\xC7ift Diz","Sort pairs"],openMelds:["Seri A\xE7","Lay melds"],openPairs:["\xC7ift A\xE7","Lay pairs"],collect:["Geri Topla","Collect"],giveBack:["Geri B\u0131rak","Give back"],layOffAll:["Ta\u015Flar\u0131 \u0130\u015Fle","Lay off all"],soundOn:["Sesi a\xE7","Turn sound on"],soundOff:["Sesi kapat","Turn sound off"],turnOf:["S\u0131ra: {name}","{name} is playing"],waitsFor:["Bekleniyor: {name}","Waiting for {name}"],waitsAtMost:["Oyun durdu: en \xE7ok {time}","Game paused for up to {time}"],yourTurn:["S\u0131ra sende","Your turn"],promptGet:["S\u0131ra sende: ta\u015F \xE7ek ya da soldakini al","Your turn: draw, or take the tile on your left"],promptDraw:["\u015Eimdi ortadan bir ta\u015F \xE7ek","Now draw from the stock"],promptPlay:["Elini a\xE7 ya da bir ta\u015F at","Open, or discard a tile"],promptLayOff:["\u0130\u015Fleyece\u011Fini i\u015Fle, sonra bir ta\u015F at","Lay off what you like, then discard"],promptOwed:["Ald\u0131\u011F\u0131n ta\u015F\u0131 ({tile}) kullan ya da geri b\u0131rak","Play the {tile}, or give it back"],promptStaged:["A\xE7\u0131l\u0131\u015F\u0131 tamamla ya da geri topla","Complete your opening, or collect"],promptStagedPoints:["{n} puan indirdin: tamamla ya da geri topla","{n} points laid: lay more, or collect"],promptStagedOwed:["Ald\u0131\u011F\u0131n ta\u015F ({tile}) a\xE7\u0131l\u0131\u015Fta olmal\u0131","Your opening must include the {tile}"],promptFinish:["Son ta\u015F\u0131n\u0131 at ve bitir!","Discard your last tile to finish!"],onlyLastTile:["G\xF6stergeye yaln\u0131zca son ta\u015F\u0131n\u0131 b\u0131rakabilirsin.","Only your last tile goes on the indicator."],onlyTakenGoesBack:["Oraya yaln\u0131zca yandan ald\u0131\u011F\u0131n ta\u015F geri b\u0131rak\u0131l\u0131r.","Only the tile that you took can go back there."],tileNeedsMeld:["Tek ta\u015F\u0131 bir perin \xFCst\xFCne b\u0131rak. Per indirmek i\xE7in peri alt\u0131ndaki \xE7ubuktan tut.","A single tile goes on a meld. To lay a meld, drag it by the bar under it."],discardOnRight:["Ta\u015F oraya konmaz. Atmak i\xE7in sa\u011F alttaki yerine b\u0131rak.","No tile goes there. To discard, put it on your pile at the lower right."],meldGoesOnBoard:["Per ya masan\u0131n ortas\u0131na indirilir ya da \u0131stakada ta\u015F\u0131n\u0131r.","A whole meld goes on the board, or elsewhere on your rack."],rackFirst:["Ta\u015F\u0131 \xF6nce \u0131stakana al.","Bring the tile to your rack first."],noMeld:["Bu ta\u015Flar per ya da \xE7ift de\u011Fil. Peri s\u0131rayla diz, iki yan\u0131nda bo\u015Fluk b\u0131rak.","Those tiles make no meld or pair. Put a meld in order, with a gap on each side."],willBeFined:["Bunun cezas\u0131 {n}: {offence}.","You will be fined {n} for {offence}."],discardTitle:["Bu ta\u015F ({tile}) at\u0131ls\u0131n m\u0131?","Discard the {tile}?"],discardAnyway:["Yine de at","Discard anyway"],collectTitle:["Ta\u015Flar geri toplans\u0131n m\u0131?","Collect your tiles?"],collectAnyway:["Yine de topla","Collect anyway"],stageTitle:["A\xE7maya ba\u015Flans\u0131n m\u0131?","Begin your opening?"],stageRisk:["Bu turda {points} puan\u0131 ya da {pairs} \xE7ifti tamamlayamazsan ta\u015Flar\u0131n\u0131 geri toplaman gerekir. Bunun cezas\u0131 {n}.","If you do not reach {points} points or {pairs} pairs in this turn, you must collect your tiles. That is fined {n}."],stageAnyway:["Ta\u015Flar\u0131 indir","Lay the tiles"],stockIsLow:["Deste bitiyor: {n} ta\u015F kald\u0131.","The stock is nearly out: {n} {n|tile|tiles} left."],stockIsOut:["Deste bitti: bu, elin son turu.","The stock is out: this is the round's last turn."],timedOutTwice:["S\xFCren yine doldu. Bir daha dolarsa yerine bot oynar; d\xF6nmezsen oyunu terk etmi\u015F say\u0131l\u0131rs\u0131n.","Time ran out again. Once more, and a bot plays for you; stay away, and you count as a leaver."],nothingToLayOff:["\u015Eu an i\u015Flenecek ta\u015F yok.","There is nothing to lay off just now."],timedOut:["S\xFCren doldu; senin yerine oynand\u0131.","Your time ran out, so your turn was played for you."],playerLeft:["{name} masadan kalkt\u0131; yerine bot oynuyor.","{name} left, and a bot took the seat."],youAreFined:["{n} ceza yedin: {offence}.","You are fined {n} for {offence}."],isFined:["{name} {n} ceza yedi: {offence}.","{name} is fined {n} for {offence}."],okeyDiscard:["okey atma","discarding an okey"],playableDiscard:["i\u015Fler ta\u015F atma","discarding a playable tile"],swappableDiscard:["okey alan ta\u015F\u0131 atma","discarding a tile that frees an okey"],fedOpening:["at\u0131lan ta\u015Fla el a\xE7t\u0131rma","a discard that was taken to open"],fedTile:["at\u0131lan ta\u015Fla ({tile}) el a\xE7t\u0131rma, {number} \xD7 {factor}","discarding the {tile}, which was taken to open ({number} \xD7 {factor})"],okeySwapped:["okey kapt\u0131rma","an okey that was swapped"],collecting:["geri toplama","collecting"],youAreAway:["Uzaktas\u0131n; yerine bot oynuyor.","You are away, and a bot is playing for you."],leaverIn:["{time} i\xE7inde kendin ta\u015F atmazsan oyunu terk etmi\u015F say\u0131l\u0131rs\u0131n.","Discard a tile yourself within {time}, or you count as a leaver."],leaverCost:["O zaman {n} puan kaybedersin.","That would cost you {n} rating {n|point|points}."],leaverCostAndBan:["O zaman {n} puan kaybeder, {minutes} dakika hi\xE7bir masaya oturamazs\u0131n.","That would cost you {n} rating {n|point|points}, and bar you from all tables for {minutes} {minutes|minute|minutes}."],backButWarned:["{time} i\xE7inde kendin ta\u015F at","Discard a tile within {time}"],comeBack:["Geri d\xF6nd\xFCm","I'm back"],outOfGame:["Art\u0131k bu oyunda de\u011Filsin.","You are no longer in this game."],watching:["\u0130zliyorsun.","You are watching."],scoreSheet:["Yazboz","Score sheet"],roundOver:["El bitti","The round is over"],gameOver:["Oyun bitti","Game over"],gameAborted:["Oyun sonu\xE7suz bitti","The game ended with no result"],gameCalledOff:["Oyun iptal oldu: bir oyuncu ba\u015Flarken kalkt\u0131","Called off: a player left as it began"],gameServerFault:["Kesinti ya da ar\u0131za: oyun cezas\u0131z bitti","Ended by an outage or fault, at no cost"],gameAbandoned:["Oyuncular gitti; oyun kapat\u0131ld\u0131","Closed, because its players had gone"],stockRanOut:["Ortada ta\u015F kalmad\u0131; kimse bitemedi.","The stock ran out, and nobody finished."],roundVoid:["D\xF6rd\xFC de \xE7ift a\xE7t\u0131; el bozuldu.","All four opened with pairs, so the round is void."],finishedBy:["{name} eli bitirdi.","{name} finished."],multiplied:["\xC7arpan \xD7{n}: {ways}.","Multiplier \xD7{n}: {ways}."],fromHand:["elden biti\u015F","straight from the hand"],withPairs:["\xE7iftten biti\u015F","with pairs"],okeyOut:["okey atarak biti\u015F","on an okey"],reckoning:["Hesap","How it adds up"],thisRound:["Bu el","Round"],total:["Toplam","Total"],teamTotal:["Tak\u0131m","Team"],score:["puan","points"],finisher:["bitirdi","for finishing"],finishersPartner:["e\u015Fi bitirdi","as the partner finished"],notOpened:["a\xE7amad\u0131","for not opening"],leftInHand:["elde kalan","left in hand"],multiplier:["\xE7arpan","multiplier"],pairsOpener:["\xE7ift a\xE7t\u0131","for opening with pairs"],okeysHeld:["elde {n} okey","for {n} {n|okey|okeys} in hand"],times:["{name} ({n} kez)","{name} ({n} times)"],fineFor:["{cause}","for {cause}"],fineErased:["{cause}: bu ceza silindi","for {cause}: this fine is erased"],voidScore:["el bozuldu","as the round is void"],allRounds:["T\xFCm eller","All rounds"],lowIsGood:["D\xFC\u015F\xFCk puan kazan\u0131r","Lowest wins"],wonBy:["Kazanan: {names}","Won by {names}"],tie:["Berabere","It's a tie"],ratingNow:["Puan\u0131n {rating} ({points})","Your rating: {rating} ({points})"],nextRound:["Sonraki el ({n})","Next round ({n})"],nextRoundIn:["Yeni el geliyor ({n})","Next round in {n} s"],playAgain:["Bir daha","Play again"],backToTable:["Masaya d\xF6n","Back to the table"],verified:["Taray\u0131c\u0131n da\u011F\u0131t\u0131m\u0131 do\u011Frulad\u0131","Your browser verified the deal"],verifiedHow:["Ta\u015Flar, sunucunun oyundan \xF6nce taahh\xFCt etti\u011Fi kar\u0131\u015Ft\u0131rmayla ayn\u0131 \xE7\u0131kt\u0131.","The tiles match the shuffle that the server committed to before the game."],allVerified:["Taray\u0131c\u0131n b\xFCt\xFCn da\u011F\u0131t\u0131mlar\u0131 ({n}) do\u011Frulad\u0131","Your browser verified every deal ({n})"],allMatch:["B\xFCt\xFCn da\u011F\u0131t\u0131mlar ({n}) oyunun taahh\xFCd\xFCne uyuyor","Every deal ({n}) matches the game's commitment"],notChecked:["Da\u011F\u0131t\u0131m burada denetlenmedi","The deal was not checked here"],notCheckedHow:["Bir eli, yaln\u0131zca Ba\u015Flat'a bas\u0131lan ve da\u011F\u0131t\u0131lan ta\u015Flar\u0131 g\xF6ren taray\u0131c\u0131 do\u011Frulayabilir.","Only the browser that pressed Start, and saw the hand as it was dealt, can verify a round."],notVerified:["Da\u011F\u0131t\u0131m do\u011Frulanamad\u0131!","The deal failed its check!"],wrongCommitment:["A\xE7\u0131klanan s\u0131r, oyun ba\u015F\u0131ndaki taahh\xFCde uymuyor.","The revealed secret does not match the commitment."],wrongStart:["Bu oyun, taray\u0131c\u0131n rastgele katk\u0131s\u0131n\u0131 a\xE7\u0131klamadan \xF6nce masan\u0131n g\xF6sterdiklerine uymuyor.","This game differs from what the table showed before your browser revealed its random bytes."],ownLeftOut:["Taray\u0131c\u0131n\u0131n rastgele katk\u0131s\u0131 bu oyunun kar\u0131\u015Ft\u0131rmas\u0131na kat\u0131lmad\u0131.","Your browser's random bytes did not count in this game's shuffle."],withheld:["Rastgele katk\u0131s\u0131 a\xE7\u0131klanmad\u0131\u011F\u0131 i\xE7in kar\u0131\u015Ft\u0131rmaya kat\u0131lmayanlar: {names}.","The random bytes of {names} were withheld from the shuffle."],failedAfterReveal:["Taray\u0131c\u0131n rastgele katk\u0131s\u0131n\u0131 a\xE7\u0131klad\u0131ktan sonra bir ba\u015Flatma denemesi ba\u015Far\u0131s\u0131z oldu.","A start failed after your browser had revealed its random bytes."],chosenDeal:["Sunucu, bu oyunda bir da\u011F\u0131t\u0131m\u0131n test modunda se\xE7ildi\u011Fini bildiriyor.","The server says that a deal of this game was chosen in test mode."],wrongShuffle:["A\xE7\u0131klanan ta\u015Flar kar\u0131\u015Ft\u0131rmaya uymuyor.","The revealed tiles are not those of the shuffle."],wrongTiles:["G\xF6rd\xFC\u011F\xFCn ta\u015Flar kar\u0131\u015Ft\u0131rmaya uymuyor.","The tiles that you saw are not those of the shuffle."],replay:["Tekrar izle","Replay"],stillRunning:["Bu oyun s\xFCr\xFCyor. Bitince tekrar\u0131 izlenebilir.","This game is still running. It can be replayed once it has ended."],playersOnly:["Bu oyunu yaln\u0131zca oyuncular\u0131 g\xF6rebilir.","Only its players can see this game."],dealt:["Ta\u015Flar da\u011F\u0131t\u0131ld\u0131","The tiles are dealt"],byClock:["{name} (s\xFCresi doldu)","{name} (timed out)"],byBot:["{name} (yerine bot)","{name} (by a bot)"],did_draw:["{name} ortadan \xE7ekti","{name} drew a tile"],did_take:["{name} yandan ald\u0131","{name} took the discard"],did_returnTile:["{name} ta\u015F\u0131 geri b\u0131rakt\u0131","{name} gave the tile back"],did_lay:["{name} per indirdi","{name} laid tiles"],did_collect:["{name} geri toplad\u0131","{name} collected"],did_add:["{name} {tile} i\u015Fledi","{name} laid off the {tile}"],did_swap:["{name} {tile} verip okeyi ald\u0131","{name} swapped the {tile} for an okey"],did_discard:["{name} {tile} att\u0131","{name} discarded the {tile}"],move:["Hamle","Move"],firstMove:["Ba\u015Fa d\xF6n","To the deal"],previousMove:["\xD6nceki hamle","Previous move"],nextMove:["Sonraki hamle","Next move"],lastMove:["Sona git","To the end"],playOn:["Oynat","Play"],pause:["Duraklat","Pause"],help:["Nas\u0131l oynan\u0131r?","How to play"],helpTurn:["S\u0131ran gelince ortadan \xE7ek ya da solundakinin att\u0131\u011F\u0131n\u0131 al. Sonra sa\u011F\u0131ndaki yere bir ta\u015F at.","On your turn, draw from the stock or take the discard on your left. End it by discarding on your right."],helpRack:["Ta\u015Flar\u0131 s\xFCr\xFCkle, ya da \xF6nce ta\u015Fa sonra gidece\u011Fi yere dokun. Perlerin aras\u0131nda bo\u015Fluk b\u0131rak.","Drag tiles, or tap a tile and then where it goes. On your rack, leave a gap between melds."],helpOpen:["Per, ayn\u0131 renkten s\u0131ral\u0131 ya da farkl\u0131 renklerden ayn\u0131 say\u0131l\u0131 en az \xFC\xE7 ta\u015Ft\u0131r. Perlerin ya da \xE7iftlerin baraj\u0131 bulunca elini a\xE7. Y\u0131ld\u0131zl\u0131 okey her ta\u015F\u0131n yerine ge\xE7er.","A meld is three or more tiles: a run in one colour, or one number in different colours. Open by laying melds, or pairs, that reach the figure on the board. The starred okey is wild."],helpMeld:["Bir peri alt\u0131ndaki \xE7ubuktan tutarak, ya da bir ta\u015F\u0131na bas\u0131l\u0131 tutarak, masaya indir veya \u0131stakada ta\u015F\u0131.","Drag a whole meld by the bar under it, or by a long press on one of its tiles: to the board, or along the rack."],helpLayOff:["A\xE7t\u0131ktan sonra ta\u015Flar\u0131n\u0131 masadaki perlere i\u015Fleyebilirsin. \u0130\u015Fler ta\u015F ya da okey atmak cezad\u0131r.","Once open, you can add tiles to any meld on the board. Discarding such a tile, or an okey, is fined."],helpFinish:["Son ta\u015F\u0131n\u0131 atan eli bitirir. Oyun sonunda puan\u0131 en d\xFC\u015F\xFCk olan kazan\u0131r.","Discard your last tile to finish the round. The lowest total wins the game."],keyArrows:["Istakada gezin","Move along the rack"],keyCarry:["Ta\u015F\u0131 ya da peri kayd\u0131r","Carry the tile or meld"],keyEnter:["Ta\u015F\u0131 se\xE7, b\u0131rak","Pick up, put down"],keyWholeMeld:["Peri b\xFCt\xFCn olarak se\xE7","Pick up the whole meld"],keyLayMeld:["Peri masaya indir","Lay that meld"],toMelds:["Masadaki perlere ge\xE7","Go to the board's melds"]};var z1={loading:["Y\xFCkleniyor\u2026","Loading\u2026"],reconnecting:["Ba\u011Flant\u0131 koptu, yeniden ba\u011Flan\u0131l\u0131yor\u2026","Connection lost. Reconnecting\u2026"],tryAgain:["Tekrar dene","Try again"],toLobby:["Salona d\xF6n","Back to the lobby"],back:["Geri","Back"],close:["Kapat","Close"],cancel:["Vazge\xE7","Cancel"],more:["Daha fazla","Show more"],testMode:["TEST MODU: da\u011F\u0131t\u0131m ve puanlar se\xE7ilebilir","TEST MODE: deals and ratings can be chosen"],lobby:["Salon","Lobby"],player:["Oyuncu","Player"],guestNumber:["Misafir {n}","Guest {n}"],deletedPlayer:["Silinmi\u015F oyuncu","Deleted player"],bot:["Bot","Bot"],botLevel:["Bot seviyesi","Bot level"],easy:["Kolay","Easy"],normal:["Orta","Normal"],hard:["Zor","Hard"],slogan:["Masa haz\u0131r, \xE7aylar taze.","The table is set. The tea is hot."],subSlogan:["\xDCye olmadan 101 oyna. Her elin da\u011F\u0131t\u0131m\u0131n\u0131 taray\u0131c\u0131n do\u011Frular.","Play 101 Okey with no sign-up. Your browser verifies every deal."],playBots:["Botlarla Oyna","Play against bots"],quickPlay:["Hemen Oyna","Quick play"],createTable:["Oyun Kur","New table"],botsMayFill:["Hemen Oyna: {n} sn sonra bo\u015F yerlere bot otursun","In quick play, bots fill the table after {n} s"],youHaveASeat:["Bir masada yerin var.","You have a seat at a table."],youAreQueued:["Hemen Oyna s\u0131ras\u0131ndas\u0131n.","You are in the queue for quick play."],backToQueue:["S\u0131raya d\xF6n","Back to the queue"],gameIsBeginning:["Oyun ba\u015Fl\u0131yor\u2026","The game is beginning\u2026"],yourGameIsOn:["Oyunun s\xFCr\xFCyor.","Your game is running."],privateTableIsOpen:["Kalkt\u0131\u011F\u0131n \xF6zel masa h\xE2l\xE2 a\xE7\u0131k.","The private table that you left is still open."],lostRemoved:["Masa sahibi seni masadan \xE7\u0131kard\u0131.","The host removed you from the table."],lostNoStart:["Ba\u015Flat'a zaman\u0131nda basmad\u0131\u011F\u0131n i\xE7in yerini kaybettin.","You lost your seat, as you did not press Start in time."],lostIdle:["Masada uzun s\xFCre bir \u015Fey olmad\u0131\u011F\u0131 i\xE7in masa kapand\u0131.","Your table closed, as nothing happened there for too long."],lostAway:["\xC7ok uzun s\xFCre uzakta kald\u0131\u011F\u0131n i\xE7in oyunu terk etmi\u015F say\u0131ld\u0131n; yerine bot ge\xE7ti.","You were away for too long, so you count as having left the game, and a bot took your seat."],lostStudio:["D\xFCzenleyici seni masadan kald\u0131rd\u0131.","The organiser took your seat away."],lostNoPartner:["E\u015Fin gelmedi\u011Fi ya da ayr\u0131ld\u0131\u011F\u0131 i\xE7in s\u0131radan \xE7\u0131kt\u0131n.","You are out of the queue, as your partner left or did not come."],lostCancelled:["Senin i\xE7in ayr\u0131lan masa iptal edildi.","The table that was reserved for you was cancelled."],lostAdmission:["Salona giri\u015Fin geri al\u0131nd\u0131\u011F\u0131 i\xE7in yerini kaybettin.","You lost your seat, as your buy-in was withdrawn."],lostAbsent:["Ba\u011Flant\u0131n birka\xE7 dakika kopuk kald\u0131\u011F\u0131 i\xE7in s\u0131radan \xE7\u0131kt\u0131n.","You are out of the queue, as you were offline for a few minutes."],lostStartFailed:["Oyunun ba\u015Flat\u0131lamad\u0131\u011F\u0131 i\xE7in masa kapand\u0131.","Your table closed, as its game could not begin."],onlineCounts:["{online} \xE7evrimi\xE7i \xB7 {playing} oyunda","{online} online \xB7 {playing} playing"],withBuyIn:["Giri\u015Fli","Buy-in"],salon:["Salon","Salon"],salons:["Salonlar","Salons"],mainSalon:["Ana salon","Main salon"],salonCounts:["{players} oyuncu \xB7 {tables} masa","{players} {players|player|players} \xB7 {tables} {tables|table|tables}"],byOrganiser:["Davetli","By invitation"],tables:["Masalar","Tables"],allTables:["T\xFCm\xFC","All"],withFreeSeat:["Bo\u015F yeri olan","With a free seat"],withBotSeat:["Botlu","With a bot's seat"],noTables:["\u015Eu an b\xF6yle bir masa yok. \u0130lk masay\u0131 sen kur!","No such tables just now. Open the first one!"],waiting:["Oyuncu bekliyor","Waiting"],playing:["Oynan\u0131yor","Playing"],watch:["\u0130zle","Watch"],sit:["Otur","Sit"],takeOver:["Botun yerine ge\xE7","Replace a bot"],substituteNote:["Botun ta\u015Flar\u0131n\u0131 ve \u015Fimdiye kadarki ceza puan\u0131n\u0131 devral\u0131rs\u0131n.","You get the bot's tiles, and its score so far."],substituteRated:["Yenilgin say\u0131lmaz; puan\u0131n 3000'in \xFCst\xFCnde de\u011Filse galibiyetin say\u0131l\u0131r.","A loss will not count; a win will, unless you are rated above 3000."],takeSeatOf:["{name} yerine ge\xE7","Replace {name}"],openTable:["Masay\u0131 Kur","Open the table"],rounds:["El say\u0131s\u0131","Rounds"],roundCount:["{n} el","{n} {n|round|rounds}"],turnTime:["Hamle s\xFCresi","Time for a turn"],minutes:["{n} dk","{n} min"],seconds:["{n} sn","{n} s"],solo:["Tekli","Solo"],partners:["E\u015Fli","Partners"],partnersNote:["Kar\u015F\u0131l\u0131kl\u0131 oturanlar e\u015Ftir","Opposite seats play together"],assisted:["Yard\u0131ml\u0131","Assisted"],unassisted:["Yard\u0131ms\u0131z","Unassisted"],assistedNote:["Puan\u0131 ve i\u015Fler ta\u015Flar\u0131 g\xF6sterir","Shows points and playable tiles"],collectFine:["Cezal\u0131","Collect fine"],collectFineNote:["Geri toplamak ceza yazar","Taking melds back is fined"],rated:["Puanl\u0131","Rated"],ratedNote:["Sonu\xE7, oyuncular\u0131n puan\u0131n\u0131 de\u011Fi\u015Ftirir","The result changes the players' ratings"],privateIsUnrated:["Bu salonda \xF6zel masalar puans\u0131zd\u0131r","Private tables are unrated in this salon"],locked:["salonda sabit","fixed by the salon"],houseRules:["Kahve kurallar\u0131","House rules"],spectators:["\u0130zleyici","Spectators"],spectatorsNote:["Ba\u015Fkalar\u0131 oyunu izleyebilir","Others may watch"],noSpectators:["\u0130zleyicisiz","No spectators"],private:["\xD6zel masa","Private"],privateNote:["Yaln\u0131zca davet ba\u011Flant\u0131s\u0131yla. Puans\u0131zsa hamle s\xFCresi 10 dakikaya \xE7\u0131kabilir","By invitation link only. If unrated, turns may last up to 10 minutes"],escalation:["Katlama","Openings raise the threshold"],escalationNone:["Katlamas\u0131z","Never"],escalationFirst:["\u0130lk a\xE7\u0131l\u0131\u015Fa","The first"],escalationEvery:["Her a\xE7\u0131l\u0131\u015Fa","Every one"],escalating:["Katlamal\u0131","Escalating once"],escalatingAlways:["S\xFCrekli katlamal\u0131","Escalating"],chatFree:["Serbest","Free"],chatPhrases:["Haz\u0131r s\xF6zler","Set phrases"],chatOff:["Kapal\u0131","Off"],phrasesOnly:["Haz\u0131r s\xF6zlerle sohbet","Set phrases only"],noChat:["Sohbetsiz","No chat"],start:["Ba\u015Flat","Start"],joinTable:["Masaya Otur","Take a seat"],host:["Masa sahibi","Host"],ready:["Haz\u0131r","Ready"],notReady:["Haz\u0131r de\u011Fil","Not ready"],freeSeat:["Bo\u015F","Free"],heldSeat:["Ayr\u0131lm\u0131\u015F","Held"],addBot:["Bot ekle","Add a bot"],fillWithBots:["Botlarla doldur","Fill with bots"],remove:["Masadan \xE7\u0131kar","Remove from the table"],removeTitle:["{name} masadan \xE7\u0131kar\u0131ls\u0131n m\u0131?","Remove {name}?"],removeNote:["Bu masaya bir daha oturamaz.","They will not be able to sit at this table again."],heldFor:["{name} bekleniyor","Held for {name}"],team:["{name} tak\u0131m\u0131","Team {name}"],holdSeat:["Yer ay\u0131r","Hold a seat"],holdSeatNote:["Kar\u015F\u0131ndaki koltuk e\u015Fine kal\u0131r","Keeps the opposite one for your partner"],releaseSeat:["B\u0131rak","Release"],invite:["Davet et","Invite"],invitationLink:["Davet ba\u011Flant\u0131s\u0131","Invitation link"],invitationNote:["Bu ba\u011Flant\u0131y\u0131 a\xE7an, masana oturabilir.","Whoever opens this link can sit at your table."],anySeatNote:["Bu ba\u011Flant\u0131y\u0131 a\xE7an, ayr\u0131lmam\u0131\u015F herhangi bir yere oturur; rakibin de olabilir.","Whoever opens this link takes any seat that is not held, perhaps as your opponent."],invitePartner:["E\u015F davet et","Invite a partner"],partnerLinkNote:["Kar\u015F\u0131ndaki koltuk ayr\u0131ld\u0131. Bu ba\u011Flant\u0131y\u0131 a\xE7an, e\u015Fin olarak oraya oturur.","The seat opposite you is held. Whoever opens this link sits there, as your partner."],sitAsPartner:["{name} ile e\u015F ol","Be {name}'s partner"],linkIsOld:["Bu davetin s\xFCresi dolmu\u015F. Yeni bir ba\u011Flant\u0131 iste.","This invitation has lapsed. Ask for a new link."],partnersSeatGone:["Davet edildi\u011Fin koltuk art\u0131k bo\u015F de\u011Fil.","The seat that you were invited to is gone."],copy:["Kopyala","Copy"],copied:["Ba\u011Flant\u0131 kopyaland\u0131.","The link is copied."],waitingForPlayers:["{n} oyuncu bekleniyor","Waiting for {n} more {n|player|players}"],unrated:["Puans\u0131z","Unrated"],willBeRated:["Bu oyun puanl\u0131 olacak.","This game will be rated."],ratedForSeason:["Bu oyun puanl\u0131 olacak, sezona da say\u0131lacak.","This game will be rated, and count for the season."],unratedByRules:["Puans\u0131z: masa b\xF6yle kuruldu.","Unrated: the table was set up so."],unratedByBot:["Bu oyun puans\u0131z: masada bot var.","This game is unrated: a bot sits here."],unratedByLineUp:["Puans\u0131z: ayn\u0131 oyuncular son 24 saatte birlikte \xE7ok s\u0131k oynad\u0131.","Unrated: the same players have played together too often in the last 24 hours."],lookingForPlayers:["Oyuncu aran\u0131yor: s\u0131rada {n} ki\u015Fi var","Looking for players: {n} in the queue"],lookingForPair:["Ba\u015Fka bir \xE7ift bekleniyor: s\u0131rada {n} ki\u015Fi var","Waiting for another pair: {n} in the queue"],waitingForPartner:["{name} daveti kabul edince s\u0131raya gireceksiniz","Waiting for {name} to accept"],ratedIfMatched:["D\xF6rt oyuncu bulunursa oyun puanl\u0131 olur.","If four players are found, the game is rated."],seasonIfMatched:["D\xF6rt oyuncu bulunursa oyun puanl\u0131 olur, sezona da say\u0131l\u0131r.","If four players are found, the game is rated, and counts for the season."],willBeUnrated:["Bu oyun puans\u0131z olacak.","This game will be unrated."],isUnrated:["Bu oyun puans\u0131z.","This game is unrated."],matchBinds:["Masa bulununca oyun hemen ba\u015Flar.","It begins as soon as you are matched."],retryingStart:["Oyun ba\u015Flat\u0131lamad\u0131; yeniden deneniyor.","The game could not begin. The table is trying again."],ticketGone:["Art\u0131k bu s\u0131rada de\u011Filsin.","You are no longer in this queue."],leaveQueue:["S\u0131radan \xE7\u0131k","Leave the queue"],leaveQueueTitle:["S\u0131radan \xE7\u0131k\u0131yor musun?","Leave the queue?"],leaveQueueFirst:["Hemen Oyna s\u0131ras\u0131ndas\u0131n. Devam etmek i\xE7in s\u0131radan \xE7\u0131kmal\u0131s\u0131n.","You are in the queue for quick play. To go on, you must leave it."],queueInstead:["O masaya d\xF6n\xFClemiyor; ayn\u0131 kurallarla Hemen Oyna s\u0131ras\u0131ndas\u0131n.","That table has no seat for you, so you are in the queue for the same rules."],cancelStart:["Haz\u0131r de\u011Filim","I'm not ready"],newTableInstead:["O masaya d\xF6n\xFClemiyor; ayn\u0131 kurallarla yeni bir masadas\u0131n.","That table has no seat for you, so you are at a new one with the same rules."],waitingForStart:["Herkes Ba\u015Flat'a bas\u0131nca oyun ba\u015Flar","The game begins when all have pressed Start"],shuffling:["Ta\u015Flar kar\u0131l\u0131yor\u2026","Shuffling the tiles\u2026"],botsComeIn:["Olmazsa {n} sn sonra botlarla puans\u0131z oyun","Otherwise, an unrated game with bots in {n} s"],startUndone:["Ba\u011Flant\u0131n koptu. Tekrar Ba\u015Flat'a bas.","You were gone for a while. Press Start again."],startWithin:["Yerini kaybetmemek i\xE7in {n} sn i\xE7inde ba\u015Flat","Start within {n} s to keep your seat"],replayLast:["Son oyunu izle","Replay the last game"],tableGone:["Bu masa kapand\u0131 ya da art\u0131k orada yerin yok.","This table has closed, or you no longer have a seat at it."],leave:["Masadan kalk","Leave"],leaveTitle:["Masadan kalk\u0131yor musun?","Leave the table?"],leaveIsFree:["S\xFCren bir oyun yok; kalkman\u0131n bir bedeli olmaz.","No game is running, so leaving costs nothing."],leaveUnrated:["Bu oyun puans\u0131z; kalkman\u0131n bir bedeli olmaz.","This game is unrated, so leaving costs nothing."],leaveRated:["Bu oyun puanl\u0131. Kalkarsan {n} puan kaybedersin; oyun terk ve yenilgi say\u0131l\u0131r.","This game is rated. Leaving costs you {n} rating {n|point|points}, and counts as an abandoned game and a loss."],leaveBan:["Ayr\u0131ca {n} dakika boyunca hi\xE7bir masaya oturamazs\u0131n.","It also keeps you from all tables for {n} {n|minute|minutes}."],leaveFirst:["Bir masada oturuyorsun. Devam etmek i\xE7in oradan kalkmal\u0131s\u0131n.","You have a seat at a table. To go on, you must give it up."],finishGameFirst:["\xD6nce s\xFCren oyununu bitir ya da masadan kalk.","Finish or leave your running game first."],leaveToBot:["Yerine bot ge\xE7er ve bu oyuna d\xF6nemezsin.","A bot takes your seat, and you cannot return to this game."],leaveEndsGame:["Masadaki son oyuncu oldu\u011Fun i\xE7in oyun sonu\xE7suz biter.","As you are the last player, the game ends with no result."],chat:["Sohbet","Chat"],message:["Mesaj","Message"],send:["G\xF6nder","Send"],mute:["Sustur: {name}","Mute {name}"],unmute:["Susturmay\u0131 kald\u0131r: {name}","Unmute {name}"],lineHidden:["susturuldu","muted"],report:["\u015Eik\xE2yet et","Report"],reportTitle:["Bu mesaj \u015Fik\xE2yet edilsin mi?","Report this message?"],reported:["\u015Eik\xE2yetin y\xF6neticilere iletildi.","Your report went to the moderators."],hello:["Merhaba","Hello"],goodLuck:["Bol \u015Fans","Good luck"],wellPlayed:["Tebrikler","Well played"],thanks:["Te\u015Fekk\xFCrler","Thanks"],sorry:["Kusura bakma","Sorry"],hurryUp:["Seri l\xFCtfen","A little faster, please"],beRightBack:["Hemen geliyorum","Be right back"],goodGame:["G\xFCzel oyundu","Good game"],oneMore:["Bir daha?","One more?"],goodbye:["Ho\u015F\xE7a kal\u0131n","Goodbye"]};var $1={account:["Hesap","Account"],name:["Ad","Name"],nameNotBlank:["Ad yaln\u0131zca bo\u015Fluklardan olu\u015Famaz.","A name cannot be spaces alone."],password:["\u015Eifre","Password"],show:["G\xF6ster","Show"],hide:["Gizle","Hide"],register:["Kay\u0131t ol","Register"],registerNote:["Puan\u0131n seninle kal\u0131r, her cihazdan girebilirsin. \u015Eifren en az 8 karakter olsun.","Keep your rating, and play on any device. Use a password of 8 or more characters."],registered:["Kayd\u0131n tamam.","You are registered."],registerSuggestion:["Art\u0131k bir puan\u0131n var. Kaybetmemek ve her cihazdan oynamak i\xE7in kay\u0131t ol.","You have a rating now. Register to keep it safe, and to play on any device."],signIn:["Giri\u015F yap","Sign in"],noAccountYet:["Hesab\u0131n yok mu?","No account yet?"],forgotPassword:["\u015Eifreni mi unuttun?","Forgot your password?"],resetNote:["Oyunun destek ekibinden bir s\u0131f\u0131rlama kodu iste. Kodu ve en az 8 karakterlik yeni \u015Fifreni buraya yaz. \xD6b\xFCr cihazlardaki oturumlar\u0131n kapan\u0131r.","Ask the game's support for a reset code. Enter it here, with a new password of 8 or more characters. Your other devices are signed out."],resetCode:["S\u0131f\u0131rlama kodu","Reset code"],setPassword:["\u015Eifreyi kaydet ve giri\u015F yap","Set the password and sign in"],backToSignIn:["Giri\u015Fe d\xF6n","Back to signing in"],wrongResetCode:["Bu kod yanl\u0131\u015F, kullan\u0131lm\u0131\u015F ya da s\xFCresi dolmu\u015F. Az \xF6nce kulland\u0131ysan yeni \u015Fifrenle giri\u015F yap.","That code is wrong, used or expired. If you have just used it, sign in with your new password."],wrongPassword:["\u015Eifre yanl\u0131\u015F.","The password is wrong."],loseGuestTitle:["Misafir hesab\u0131n kaybolacak","Your guest account will be lost"],loseGuest:["Giri\u015F yaparsan {name} adl\u0131 misafire, puan\u0131na, oyunlar\u0131na ve arkada\u015Flar\u0131na bir daha ula\u015Famazs\u0131n. Saklamak i\xE7in \xF6nce kay\u0131t ol.","Once you sign in, you cannot get back to {name}, nor to that guest's rating, games and friends. To keep them, register first."],signInAnyway:["Yine de giri\u015F yap","Sign in anyway"],signInEnded:["Oturumun sona erdi; \u015Fimdi yeni bir misafirsin.","Your sign-in has ended, and you are now a new guest."],changeName:["Ad\u0131n\u0131 de\u011Fi\u015Ftir","Change your name"],guestNameNote:["Puan\u0131n ve oyunlar\u0131n seninle kal\u0131r.","Your rating and games stay yours."],nameNote:["Bundan sonra yeni ad\u0131nla giri\u015F yapars\u0131n.","From then on, you sign in with the new name."],nameChanged:["Ad\u0131n de\u011Fi\u015Fti.","Your name is changed."],nameIsStudios:["Ad\u0131n\u0131 oyunun kendi uygulamas\u0131ndan de\u011Fi\u015Ftir.","Change your name in the game's own app."],changePassword:["\u015Eifreni de\u011Fi\u015Ftir","Change your password"],passwordNote:["En az 8 karakter. \xD6b\xFCr cihazlardaki oturumlar\u0131n kapan\u0131r.","Use 8 or more characters. Your other devices are signed out."],oldPassword:["\u015Eimdiki \u015Fifre","Current password"],newPassword:["Yeni \u015Fifre","New password"],passwordChanged:["\u015Eifren de\u011Fi\u015Fti.","Your password is changed."],signIns:["Oturumlar","Sign-ins"],thisDevice:["Bu cihaz","This device"],unknownDevice:["Ads\u0131z cihaz","Unnamed device"],endSignIn:["Oturumu kapat","End"],signedOut:["\xC7\u0131k\u0131\u015F yapt\u0131n. Art\u0131k yeni bir misafirsin.","You have signed out, and are now a new guest."],accountDeleted:["Hesab\u0131n silindi. Art\u0131k yeni bir misafirsin.","Your account is deleted. You are now a new guest."],registerOrMove:["Kay\u0131t ol ya da ba\u015Fka cihaza ge\xE7","Register, or move to another device"],moveNote:["Telefona ya da ba\u015Fka bir cihaza ge\xE7mek i\xE7in kay\u0131t ol, sonra orada {address} adresini a\xE7\u0131p giri\u015F yap. Masadaki yerin seninle gelir.","To move to a phone or another device, register here. Then open {address} there, and sign in. Your seat goes with you."],moveNow:["Art\u0131k ba\u015Fka bir cihazda {address} adresini a\xE7\u0131p ad\u0131n ve \u015Fifrenle giri\u015F yapabilirsin. Masadaki yerin seninle gelir.","You can now open {address} on another device, and sign in with your name and password. Your seat goes with you."],leftTag:["ayr\u0131ld\u0131","left"],signOut:["\xC7\u0131k\u0131\u015F yap","Sign out"],deleteAccount:["Hesab\u0131 sil","Delete the account"],deleteNote:["Ad\u0131n, \u015Fifren ve mesajlar\u0131n silinir; s\u0131ralamadan \xE7\u0131kars\u0131n. Bu geri al\u0131namaz. Cezan ya da hakk\u0131nda yeni bir \u015Fik\xE2yet varsa hesap hemen kapan\u0131r, daha sonra silinir.","Your name, password and messages are erased, and you leave the leaderboard. This cannot be undone. If you are banned, muted or recently reported, the account is closed now and erased later."],guestHasNoPassword:["Misafirsen \u015Fifreyi bo\u015F b\u0131rak.","If you are a guest, leave the password empty."],accountClosed:["Hesab\u0131n kapat\u0131ld\u0131. Silinece\u011Fi tarih: {date}.","Your account is closed, and will be erased on {date}."],reopenBySignIn:["O zamana kadar giri\u015F yaparsan hesab\u0131n\u0131 geri al\u0131rs\u0131n.","If you sign in before then, you get it back."],reopenAfterBan:["Ancak yasa\u011F\u0131n daha \xF6nce biterse giri\u015F yap\u0131p hesab\u0131n\u0131 geri alabilirsin.","You can sign in to get it back only if your ban ends before then."],closedForGuest:["Misafirler yeniden giri\u015F yapamad\u0131\u011F\u0131 i\xE7in hesab\u0131 geri alamazs\u0131n.","A guest cannot sign in again, so you cannot get it back."],friends:["Arkada\u015Flar","Friends"],myFriends:["Arkada\u015Flar\u0131m","My friends"],noFriends:["Hen\xFCz arkada\u015F\u0131n yok. Birini ad\u0131yla ara ya da masada ad\u0131na dokun.","No friends yet. Find someone by name, or tap their name at a table."],friendRequests:["\u0130stekler","Requests"],findPlayer:["Oyuncu bul","Find a player"],findPlayerNote:["Ad\u0131n\u0131 tam yaz. Ba\u015Fkalar\u0131 seni {name} ad\u0131yla bulur.","Type their whole name. Others find you as {name}."],find:["Ara","Find"],nobodyFound:["Bu adda ba\u015Fka bir oyuncu yok.","No other player has that name."],addFriend:["Arkada\u015F ekle","Add as a friend"],takeRequestBack:["\u0130ste\u011Fi geri al","Cancel the request"],accept:["Kabul et","Accept"],decline:["Reddet","Decline"],unfriend:["Arkada\u015Fl\u0131ktan \xE7\u0131kar","Remove from friends"],unfriendNote:["{name} ile art\u0131k arkada\u015F olmayacaks\u0131n\u0131z.","You and {name} will no longer be friends."],asksToBeFriend:["{name} seninle arkada\u015F olmak istiyor.","{name} asks to be your friend."],isNowFriend:["{name} art\u0131k arkada\u015F\u0131n.","{name} is now your friend."],invisible:["\xC7evrimd\u0131\u015F\u0131 g\xF6r\xFCn","Appear offline"],isOnline:["\xC7evrimi\xE7i","Online"],isWaiting:["Masada bekliyor","Waiting at a table"],isPlaying:["Oyunda","Playing"],friendWasRemoved:["Bu masadan \xE7\u0131kar\u0131ld\u0131\u011F\u0131 i\xE7in davet edilemez.","They were removed from this table, so they cannot be invited."],isOffline:["\xC7evrimd\u0131\u015F\u0131","Offline"],inviteToTable:["Masaya \xE7a\u011F\u0131r","Invite to a table"],queueAsPartners:["E\u015Fli Hemen Oyna","Quick play as partners"],invitation:["Davet","Invitation"],invitesYou:["{name} seni masas\u0131na \xE7a\u011F\u0131r\u0131yor.","{name} invites you to their table."],invitesAsPartner:["{name} seni e\u015Fi olmaya \xE7a\u011F\u0131r\u0131yor.","{name} invites you to be their partner."],declined:["{name} davetini reddetti.","{name} declined your invitation."],inviteTitle:["Davet et: {name}","Invite {name}"],whichSide:["Bu masa e\u015Fli. Arkada\u015F\u0131n hangi tarafta oynas\u0131n?","This is a partners table. On which side should they play?"],oneSideLeft:["Bu masa e\u015Fli ve yaln\u0131zca bir tarafta yer var.","This is a partners table, and only one side has a seat."],asPartner:["E\u015Fim olsun","As my partner"],asOpponent:["Rakibim olsun","As an opponent"],aboutPlayer:["Se\xE7enekler: {name}","Options for {name}"],block:["Engelle","Block"],blockTitle:["{name} engellensin mi?","Block {name}?"],blockNote:["Ondan mesaj, istek ve davet almazs\u0131n; kurdu\u011Fun masalar\u0131 g\xF6remez. Engeli bu men\xFCden ya da Arkada\u015Flar sayfas\u0131ndan kald\u0131rabilirsin.","You get no chat, request or invitation from them, and they cannot see the tables that you host. You can undo this in their menu, or under Friends."],blocked:["{name} engellendi.","{name} is blocked."],blockedPlayers:["Engellenenler","Blocked players"],unblock:["Engeli kald\u0131r","Unblock"],reportName:["Uygunsuz ad","Their name"],reportCheating:["Hile","Cheating"],comment:["A\xE7\u0131klama (iste\u011Fe ba\u011Fl\u0131)","Comment (optional)"],myGames:["Oyunlar\u0131m","My games"],noGames:["Hen\xFCz oyun oynamad\u0131n.","You have played no game yet."],yourPlace:["{n}. oldun","Place {n}"],youLeft:["Oyundan ayr\u0131ld\u0131n","You left"],noResult:["Sonu\xE7suz","No result"],profile:["Profil","Profile"],myProfile:["Profilim","My profile"],leaderboard:["S\u0131ralama","Leaderboard"],allTime:["Genel","All time"],season:["Sezon","Season"],seasonPoints:["Puan","Points"],seasonNote:["Sezona, salonun kendi kurallar\u0131yla oynanan puanl\u0131 Hemen Oyna oyunlar\u0131 say\u0131l\u0131r.","A season counts rated games of quick play at the salon's own rules."],top:["En iyiler","Top"],aroundMe:["\xC7evremdekiler","Around me"],previousPage:["\xD6nceki sayfa","Previous page"],nextPage:["Sonraki sayfa","Next page"],rating:["Puan","Rating"],rank:["S\u0131ra","Rank"],games:["Oyun","Games"],wins:["Galibiyet","Wins"],losses:["Yenilgi","Losses"],abandoned:["Terk","Abandoned"],winRate:["Kazanma","Win rate"],ratingHistory:["Puan ge\xE7mi\u015Fi","Rating history"],chartOf:["Puan grafi\u011Fi: ba\u015Fta {from}, \u015Fimdi {to}","Rating chart, from {from} to {to}"],noRatedGames:["Hen\xFCz puanl\u0131 oyun yok. D\xF6rt ki\u015Fiyle, botsuz ba\u015Flayan oyunlar puanl\u0131d\u0131r.","No rated games yet. A rated game starts with four people and no bot."],win:["Galibiyet","Win"],loss:["Yenilgi","Loss"],tied:["Beraberlik","Tie"],adjusted:["D\xFCzeltme","Correction"],voided:["Oyun iptal edildi","Game voided"],waived:["Say\u0131lmad\u0131","Not counted"],waivedWhy:["Botun yerine ge\xE7enin yenilgisi, 3000 puan\u0131n \xFCst\xFCndeyse galibiyeti de say\u0131lmaz. Uzaktayken ya da ta\u015Flar\u0131n \xE7o\u011Funu bot veya sunucu atm\u0131\u015Fken kazan\u0131lan oyun da say\u0131lmaz.","A substitute's loss does not count, nor their win above a rating of 3000, nor a win while away or with most discards made by a bot or the clock."],waivedSubstitute:["Botun yerine ge\xE7enin yenilgisi, 3000 puan\u0131n \xFCst\xFCndeyse galibiyeti de say\u0131lmaz.","A substitute's loss does not count, nor their win above a rating of 3000."],waivedAway:["Uzaktayken kazan\u0131lan oyun say\u0131lmaz.","A win does not count while you are away."],waivedUnattended:["Ta\u015Flar\u0131n\u0131n \xE7o\u011Funu bot ya da s\xFCren doldu\u011Fu i\xE7in sunucu att\u0131; bu y\xFCzden galibiyet puan getirmez.","A bot or the clock made most of your discards, so a win brings you no rating."],leftGame:["Oyunu terk etti","Left the game"],struck:["Galibiyet s\u0131n\u0131r\u0131: silindi","Struck by the cap on wins"]};var j1={learnToPlay:["101'i bilmiyor musun? Oynayarak \xF6\u011Fren","New to 101? Learn as you play"],guide:["Rehber","Guide"],skipGuide:["Rehberi atla","Skip the guide"],gotIt:["Anlad\u0131m","Got it"],review:["\u0130ncele","Review"],reviewTitle:["Oyun incelemesi","Game review"],reviewing:["Oyun inceleniyor\u2026","Reviewing the game\u2026"],reviewNote:["Her tur, yaln\u0131zca oyuncunun o an g\xF6rebildiklerine g\xF6re de\u011Ferlendirilir. Puanlar bir modelin tahminidir. \u015Eans, da\u011F\u0131t\u0131lan ve \xE7ekilen ta\u015Flar\u0131n rakiplere g\xF6re ka\xE7 puan kazand\u0131rd\u0131\u011F\u0131d\u0131r.","Each turn is judged only by what the player could see then. The points are a model's estimates. Luck is how many points the dealt and drawn tiles were worth, compared with the opponents' tiles."],pointsLost:["Kaybedilen puan","Points lost"],mistakeCount:["{n} hata","{n} {n|mistake|mistakes}"],luck:["\u015Eans","Luck"],luckParts:["da\u011F\u0131t\u0131m {deals}, \xE7ekilen ta\u015Flar {draws}","deals {deals}, draws {draws}"],okeysGot:["Gelen okey","Okeys"],okeysExpected:["beklenen {n}","{n} expected"],leadChart:["Ellere g\xF6re beklenen \xFCst\xFCnl\xFCk","Expected lead over the opponents, by round"],costliestTurns:["En pahal\u0131 turlar","Costliest turns"],otherMistakes:["Di\u011Fer hatalar","Other mistakes"],turnName:["{round}. el, {turn}. tur","Round {round}, turn {turn}"],lost:["{n} kay\u0131p","{n} lost"],youGot:["Gelen ta\u015F:","You got:"],ownDiscards:["Att\u0131klar\u0131","Discarded"],startAgain:["Ba\u015Ftan al","Start again"],isMistake:["Hata: yakla\u015F\u0131k {n} puan kaybettirdi","A mistake: it cost about {n} points"],isNoMistake:["Hata say\u0131lmaz: fark k\xFC\xE7\xFCk ya da belirsiz ({n} puan)","No mistake: the difference is small or uncertain ({n} {n|point|points})"],isBest:["En iyi se\xE7im","The best choice"],playedForThem:["Bu tur oyuncunun yerine otomatik oynand\u0131","The clock or a bot played for the player"],wasPlayed:["Oyunda","In the game"],bestPlay:["En iyisi","The best play"],yourTry:["Denemen","Your try"],tryTurn:["Bu turu yeniden dene","Try this turn again"],showAnswer:["Cevab\u0131 g\xF6ster","Show the answer"],showOnTable:["Masada g\xF6r","See on the table"],askGet:["Ortadan m\u0131 \xE7ekersin, yandan m\u0131 al\u0131rs\u0131n?","Draw, or take the discard?"],askPay:["Ald\u0131\u011F\u0131n ta\u015F\u0131 nas\u0131l indirirsin?","How do you play the tile that you took?"],cannotPay:["Bu ta\u015F bu turda masaya inemez.","That tile cannot reach the board in this turn."],askPlay:["\u0130ndireceklerini se\xE7 ya da atmak i\xE7in bir ta\u015Fa dokun.","Choose what to lay, or tap a tile to discard it."],askDiscard:["Atmak i\xE7in bir ta\u015Fa dokun.","Tap a tile to discard it."],giveBackAndDraw:["Geri b\u0131rak ve \xE7ek","Give it back, and draw"],playsNext:["s\u0131radaki","plays next"],hasNotOpened:["a\xE7mad\u0131","not opened"],openedAndTiles:["a\xE7t\u0131, {n} ta\u015F\u0131 var","opened, {n} {n|tile|tiles} left"],pairsAndTiles:["\xE7ift a\xE7t\u0131, {n} ta\u015F\u0131 var","opened with pairs, {n} {n|tile|tiles} left"],step_draw:["\xC7ek","Draw"],step_take:["Yandan al","Take"],step_returnTile:["Geri b\u0131rak","Give back"],step_lay:["\u0130ndir","Lay"],step_collect:["Geri topla","Collect"],step_add:["\u0130\u015Fle","Lay off"],step_swap:["Verip okeyi al","Swap for an okey"],step_discard:["At","Discard"],couldFinish:["Bitebilirdin{taking}:","You could have finished{taking}:"],couldFinishMultiplied:["\xD7{n} \xE7arpanla bitebilirdin{taking}:","You could have finished with a multiplier of {n}{taking}:"],couldOpen:["{n} puanla a\xE7abilirdin{taking}:","You could have opened with {n}{taking}:"],couldOpenPairs:["{n} \xE7iftle a\xE7abilirdin{taking}:","You could have opened with {n} pairs{taking}:"],byTaking:[" (yandan alarak)",", by taking the discard"],couldWinOkey:["Bu ta\u015Fla masadan okey alabilirdin:","You could have won an okey from the board with:"],couldPlayMore:["Bunlar\u0131 da indirebilirdin:","You could also have played:"],offerWasUsable:["Yandaki ta\u015F i\u015Fine yar\u0131yordu:","The tile on offer was of use to you:"],discardWasUseful:["Att\u0131\u011F\u0131n ta\u015F i\u015Fine yar\u0131yordu:","The tile that you discarded was of use to you:"],wasFined:["{n} ceza yedin: {offence}","You were fined {n} for {offence}"]};var jp={...z1,...$1,...W1,...j1},Xp=navigator.languages.map(t=>t.slice(0,2)).find(t=>t==="tr"||t==="en"),Q1=Ie("language",null),le=()=>Q1.value??Xp??"en";function Z1(){Q1.value=le()==="tr"?"en":"tr"}Se(()=>{document.documentElement.lang=le()});function ee([t,e],n={}){return(le()==="tr"?t:e).replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,(o,a,s,i="")=>{let c=String(n[a]??"");return s===void 0?c:c==="1"?s:i})}var h=(t,e)=>ee(jp[t],e);function J1(t){let e=t.toDateString()===new Date().toDateString();return t.toLocaleString(le(),{timeStyle:"short",dateStyle:e?void 0:"medium"})}var C0=t=>t>0?`+${t}`:String(t).replace("-","\u2212"),Ae=t=>t>0?String(t):C0(t),el=t=>t.toLocaleString(le(),{style:"percent"}),X1=[["hour",3600],["minute",60],["second",1]];function tl(t){let[e,n]=X1.find(([,u])=>t>=2*u)??X1[2];return Math.ceil(t/n).toLocaleString(le(),{style:"unit",unit:e,unitDisplay:"long"})}function Ct(){let t=le()==="tr"?"English":"T\xFCrk\xE7e";return r("button",{type:"button",class:"round","aria-label":t,title:t,onClick:Z1,children:le()==="tr"?"EN":"TR"})}var Qp=4500,Zp=60,ur=P(void 0),nl;function Ve(t,e=!1){ur.value={text:t,bad:e},clearTimeout(nl),nl=setTimeout(or,Math.max(Qp,Zp*t.length))}function or(){ur.value=void 0}var xn=class extends Error{};async function ro(t){try{return await t(),!0}catch(e){return e instanceof xn||Ve(L0.explain(e),!0),!1}}function ul({offline:t}){let e=ge(null),n=ur.value;return ve(()=>{e.current?.togglePopover?.(!1),e.current?.togglePopover?.(!0)},[n]),r("div",{class:"notices",popover:"manual",role:"alert",ref:e,children:[t&&r("p",{class:"notice offline",children:h("reconnecting")}),n&&r("p",{class:n.bad?"notice bad":"notice",children:n.text})]})}var Nn=P(new Map),so=new Set,ol=[];async function Jp(){let t=ol.splice(0);try{let e=await L0.players(t);Nn.value=new Map([...Nn.value,...t.map(n=>[n,e.get(n)?.name??null])])}catch{for(let e of t)so.delete(e)}}function Pe(t){let e=L0.own();if(t===e?.id)return e.name;so.has(t)||(so.add(t),ol.push(t)===1&&queueMicrotask(Jp));let n=Nn.value.get(t);return n===null?h("deletedPlayer"):n??"\u2026"}var ar=({playerId:t,name:e})=>e||Pe(t);function al(){so.clear(),Nn.value=new Map(Nn.value)}function Mt({title:t,onClose:e,kind:n,children:u,footer:o}){let a=ge(null);return o0(()=>{let i=a.current;return i?.showModal(),(i?.querySelector("[autofocus]:enabled")??i)?.focus(),()=>i?.close()},[]),r("dialog",{ref:a,class:n,tabIndex:-1,"aria-label":t,onCancel:i=>{i.target===a.current&&(i.preventDefault(),e())},children:[r("header",{children:[r("h2",{children:t}),r(_0,{icon:"close",label:h("close"),onClick:e})]}),r("div",{class:"content",children:u}),o&&r("footer",{children:o})]})}var lR=document.title;function We(t,e){let[n,u]=D({});return ve(()=>{let o=!0;return t().then(a=>o&&u({value:a}),a=>o&&u({error:a})),()=>{o=!1}},e),n}function rl(t,e){let{value:n,error:u}=We(()=>t(""),e),[o,a]=D([]);if(!n)return{error:u};let s=o[0]===n?o:[n],i=s.at(-1)?.nextPageToken;return{pages:s,more:i?async()=>a([...s,await t(i)]):void 0}}function io(){let[t,e]=D(!1);return[t,n=>(e(!0),or(),ro(n).finally(()=>e(!1)))]}function sl(t,e){let n=()=>t&&e.isKnown?Math.max(0,Math.ceil(e.msUntil(t)/1e3)):void 0,[,u]=D(n);return ve(()=>{if(!t)return;let o=setInterval(()=>u(n()),200);return()=>clearInterval(o)},[t,e]),n()}function On({run:t,disabled:e,...n}){let[u,o]=io();return r("button",{type:"button",disabled:u||e,onClick:()=>o(t),...n})}function il({more:t}){return t?r(On,{class:"more",run:t,children:h("more")}):null}var F=t=>t?Fe(t).toLocaleString(le(),{dateStyle:"medium",timeStyle:"short"}):"",rr=t=>new Date(t).toLocaleDateString(le(),{day:"numeric",month:"short",timeZone:"UTC"}),ie=(t,e=0)=>t.toLocaleString(le(),{maximumFractionDigits:e});function lo(t,e,n){let u=URL.createObjectURL(new Blob([n],{type:e}));Object.assign(document.createElement("a"),{href:u,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(u),6e4)}var ef={TOKEN_INVALID:["Bu anahtar ge\xE7ersiz ya da iptal edilmi\u015F.","That key is wrong, or was revoked."],ROLE_TOO_LOW:["Anahtar\u0131n\u0131z\u0131n rol\xFC buna izin vermiyor.","Your key's role does not allow that."],PLAYER_NOT_FOUND:["B\xF6yle bir oyuncu yok, ya da silinmi\u015F.","There is no such player, or they were deleted."],GAME_NOT_FOUND:["B\xF6yle bir oyun yok, ya da art\u0131k saklanm\u0131yor.","There is no such game, or it is no longer kept."],REPORT_NOT_FOUND:["B\xF6yle bir \u015Fik\xE2yet yok, ya da art\u0131k saklanm\u0131yor.","There is no such report, or it is no longer kept."],REPORT_CLAIMED:["Bu \u015Fik\xE2yeti {owner} \xFCstlenmi\u015F. \xD6nce devral\u0131n.","{owner} has claimed this report. Take it over first."],REPORT_RESOLVED:["Bu \u015Fik\xE2yeti {owner} zaten sonu\xE7land\u0131rm\u0131\u015F.","{owner} has already resolved this report."],KEY_NAME_TAKEN:["Bu ad ya da benzeri ba\u015Fka bir anahtarda var.","Another key has that name, or one like it."],NAME_TAKEN:["Bu ad ya da benzeri ba\u015Fka bir oyuncuda var.","Another player has that name, or one like it."],NAME_NOT_ALLOWED:["Bu adda yasakl\u0131 bir s\xF6zc\xFCk var.","That name has a blocked word."],GAME_RUNNING:["Oyun hen\xFCz bitmedi. Ta\u015Flar ancak oyun bitince g\xF6r\xFCl\xFCr.","The game has not ended. Its tiles are shown only after the end."],GAME_OVER:["Bu oyun zaten bitmi\u015F.","That game has already ended."],RECORD_EXPIRED:["Bu oyunun hamleleri art\u0131k saklanm\u0131yor.","This game's moves are no longer kept."],RECORD_DAMAGED:["Bu oyunun hamle kayd\u0131 bozulmu\u015F.","The record of this game's moves is damaged."],ADMISSION_USED:["Bu bahis bir oyunda kullan\u0131lm\u0131\u015F.","A game has already used that stake."],TABLE_NOT_WAITING:["Oyuncunun oyunu ba\u015Flam\u0131\u015F.","The player's game has begun."],TOO_MANY_GAMES:["Bu d\xF6nemde {limit} oyundan fazlas\u0131 var. Daha k\u0131sa bir d\xF6nem se\xE7in.","That period has more than {limit} games. Choose a shorter one."],TOO_MANY_SALONS:["En \xE7ok {limit} salon a\xE7\u0131labilir.","There can be at most {limit} salons."],SALON_FROM_SETTINGS:["Bu kimlik, sunucu ayarlar\u0131ndaki bir salona ait.","A salon in the server's settings has that id."],SIGN_IN_DISABLED:["Bu sunucuda \u015Fifreyle giri\u015F kapal\u0131.","Passwords are turned off on this server."],INVALID_FIELD:["\u201C{field}\u201D alan\u0131 ge\xE7erli de\u011Fil. Sunucunun yan\u0131t\u0131: {message}","A value is not valid: {message}"]},tf=["Sunucu yan\u0131t vermedi. Tekrar deneyin; ayn\u0131 i\u015Flem iki kez yap\u0131lmaz.","The server did not answer. Try again: nothing is done twice."],nf=["Bu yap\u0131lamad\u0131. Sunucunun yan\u0131t\u0131: {message}","That failed: {message}"],In=class extends Error{};function rt(t){if(t instanceof In)return t.message;if(t instanceof W)return ee(tf);let e=t instanceof ae?t:void 0,n=t instanceof Error?t.message:String(t);return ee(e?.reason&&ef[e.reason]||nf,{...e?.figures,message:n})}var ll={games:["Oyunlar","Games"],game:["Oyun","Game"],gameId:["Oyun kimli\u011Fi","Game id"],openGame:["Oyunu a\xE7","Open the game"],onlyRunning:["Yaln\u0131zca s\xFCrenler","Only running games"],running:["S\xFCr\xFCyor","Running"],began:["Ba\u015Flang\u0131\xE7","Began"],ended:["Biti\u015F","Ended"],place:["S\u0131ra","Place"],placed:["{n}. s\u0131ra","Place {n}"],penalty:["Ceza","Penalty"],leftIt:["Terk etti","Left"],void:["\u0130ptal edildi","Void"],substitute:["Yerine oturan","Substitute"],dropped:["Oyundan d\xFC\u015Ft\xFC: {time}","Dropped out on {time}"],droppedLosing:["Kaybederken d\xFC\u015Ft\xFC: {time}","Dropped out while losing, on {time}"],discardsTaken:["Att\u0131\u011F\u0131 ta\u015Flar\u0131 alan","Their discards taken by"],whoTook:["Kim kimin ta\u015F\u0131n\u0131 ald\u0131","Who took whose discards"],whoTookNote:["Al\u0131nan ta\u015Flar / at\u0131lan ta\u015Flar. Botlar, at\u0131lan on ta\u015Ftan yakla\u015F\u0131k birini al\u0131r. Ok, koltu\u011Fun el de\u011Fi\u015Ftirdi\u011Fini g\xF6sterir.","Tiles taken / tiles discarded. Bots take about one discard in ten. An arrow means that the seat changed hands."],tookFrom:["{giver} att\u0131, {taker} ald\u0131","{taker} took from {giver}"],noneTaken:["Bu elde hen\xFCz kimse yandan ta\u015F almad\u0131.","Nobody has taken a discard yet in this round."],endGame:["Oyunu bitir","End game"],endGameNote:["Oyun sonu\xE7suz biter. Oyunda kalanlar\u0131n bahisleri iade edilir.","The game ends with no result. Those who are still in it get their stakes back."],voidGame:["Oyunu iptal et","Void game"],voidGameNote:["Oyunun puanlara ve sezona etkisi geri al\u0131n\u0131r. Bahisler oldu\u011Fu gibi kal\u0131r.","All that the game did to ratings and the season is taken back. Its stakes stay as they were settled."],voidGames:["Oyunlar\u0131n\u0131 iptal et","Void games"],voidGamesNote:["Ba\u015F\u0131ndan kat\u0131ld\u0131\u011F\u0131 ve bu d\xF6nemde biten b\xFCt\xFCn oyunlar iptal edilir. Herkes kaybetti\u011Fi puan\u0131 geri al\u0131r, kazand\u0131\u011F\u0131n\u0131 geri verir.","All games that they began and that ended in this period are voided. Everyone gets back the points that they lost in them, and gives back those that they won."],firstDay:["\u0130lk g\xFCn (bo\u015Fsa t\xFCm\xFC)","First day (all if empty)"],lastDay:["Son g\xFCn (bo\u015Fsa bug\xFCn)","Last day (today if empty)"],voidCount:["{n} oyun iptal edilecek.","{n} {n|game|games} will be voided."],voidStakes:["Bunlar\u0131n {n} tanesi bahisliydi; bahisler oldu\u011Fu gibi kal\u0131r.","{n} of them had stakes, which stay as they were settled."],seasons:["Sezonlar","Seasons"],seasonPoints:["Sezon puan\u0131","Season points"],seasonsNote:["\u0130\u015Faretli bir oyuncuya \xF6d\xFCl vermeden \xF6nce kan\u0131tlar\u0131na bak\u0131n.","Look at a marked player's evidence before you give them a prize."],suspected:["\u015E\xFCpheli","Under suspicion"],suspicions:["\u015E\xFCpheliler","Suspicions"],suspicionsNote:["Son 30 g\xFCn\xFCn oyunlar\u0131na g\xF6re, en \u015F\xFCpheliden ba\u015Flayarak. Bunlar kesin kan\u0131t de\u011Fildir ve kimse kendili\u011Finden cezaland\u0131r\u0131lmaz. Karar vermeden \xF6nce birka\xE7 oyunu izleyin.","From the games of the last 30 days, most suspicious first. This is no proof, and nobody is punished automatically. Watch a few of the games before you decide."],nobodySuspected:["\u015Eu anda \u015F\xFCpheli kimse yok.","Nobody is under suspicion."],evidence:["Hile belirtileri","Evidence of cheating"],noEvidence:["Son 30 g\xFCn\xFCn oyunlar\u0131nda ola\u011Fan d\u0131\u015F\u0131 bir \u015Fey yok.","Nothing stands out in their games of the last 30 days."],scoreListed:["\u015E\xFCpheli: {n}","Suspicious: {n}"],scoreLow:["Zay\u0131f belirti: {n}","Weak signs: {n}"],helpers:["Ona yard\u0131m ediyor olabilecek hesaplar:","Accounts that may be helping:"],examples:["\xD6rnek oyunlar:","Example games:"],nAccounts:["{n} hesap","{n} accounts"],frequentMeetings:["{name}, {total} oyunda {others} ile toplam {count} kez kar\u015F\u0131la\u015Ft\u0131. Rastlant\u0131yla bu say\u0131 yakla\u015F\u0131k {expected} olurdu.","In {total} games, {name} met {others} {count} times in all. By chance it would be about {expected}."],oneWayResults:["Puanlar ya da bahisler tek y\xF6ne ak\u0131yor: {name}, {others} ile oynad\u0131\u011F\u0131 {total} oyunun {count} tanesini \xF6nde bitirdi. \xC7ok daha iyi bir oyuncu i\xE7in bu say\u0131 yakla\u015F\u0131k {expected} olurdu.","Points or stakes flow one way: {name} finished ahead of {others} in {count} of {total} games. A far better player would do so in about {expected}."],feeding:["{others} i\u015Fe yarar ta\u015Flar at\u0131yor: att\u0131\u011F\u0131 {total} ta\u015F\u0131n {count} tanesini {name} ald\u0131. Ola\u011Fan say\u0131 yakla\u015F\u0131k {expected}.","{others} keeps discarding usable tiles: {name} took {count} of {total}. About {expected} is usual."],newAccountsLose:["Yeni hesaplar hep ayn\u0131 ki\u015Fiye kaybediyor: {name}, ba\u015Fkas\u0131yla pek oynamayan {others} kar\u015F\u0131s\u0131nda {total} oyunun {count} tanesini \xF6nde bitirdi.","New accounts lose to one winner: {name} finished ahead of {others} in {count} of {total} games. They play with hardly anyone else."],jointDropouts:["{name} ile {others}, {total} ortak oyunun {count} tanesinde kaybederken birlikte oyundan d\xFC\u015Ft\xFC.","{name} and {others} dropped out together while losing, in {count} of their {total} games."],sharedAddress:["{name} ile {others} ayn\u0131 a\u011F adresinden oynad\u0131. Bu adresi toplam {total} hesap kulland\u0131.","{name} played from the same network address as {others}. In all, {total} accounts have used it."],dismissSuspicion:["\u015E\xFCpheyi kald\u0131r","Dismiss suspicion"],dismissSuspicionNote:["Oyuncu ve grubu listeden \xE7\u0131kar. Bundan sonra yaln\u0131zca yeni oyunlar\u0131 de\u011Ferlendirilir.","The player and their group leave the list. From now on, only their new games count as evidence."]};var cl={figures:["\u0130statistikler","Figures"],figuresNote:["Aktif oyuncu, o g\xFCn biten bir oyunda oturmu\u015F oyuncudur. Bir g\xFCn\xFCn de\u011Ferleri i\xE7in grafi\u011Fe dokunun. Salon se\xE7imi yaln\u0131zca oyunlar\u0131 ve beklemeleri s\xFCzer.","An active player sat in a game that ended on that day. Point at a chart for one day's values. The choice of salon filters only games and waits."],period:["D\xF6nem","Period"],nDays:["{n} g\xFCn","{n} days"],allSalons:["B\xFCt\xFCn salonlar","All salons"],downloadCsv:["CSV indir","Download CSV"],todaySoFar:["Bug\xFCn (\u015Fu ana kadar)","Today so far"],playersByDay:["Aktif ve yeni oyuncular","Active and new players"],activePlayers:["Aktif","Active"],newPlayers:["Yeni","New"],retention:["Elde tutma: yeni oyuncular\u0131n geri d\xF6nme oran\u0131","Retention: the day's new players who played later"],activeAfterOneDay:["1. g\xFCn","Day 1"],activeAfterSevenDays:["7. g\xFCn","Day 7"],activeAfterThirtyDays:["30. g\xFCn","Day 30"],gamesBySalon:["Salona g\xF6re oyunlar","Games by salon"],gamesByKind:["T\xFCre g\xF6re oyunlar","Games by kind"],quickPlayGames:["Hemen Oyna","Quick play"],publicTableGames:["A\xE7\u0131k masa","Public table"],privateTableGames:["\xD6zel masa","Private table"],reservedTableGames:["Ayr\u0131lm\u0131\u015F masa","Reserved table"],other:["Di\u011Fer","Other"],waits:["S\u0131rada bekleme","Waits in the queue"],medianWaitSeconds:["Ortanca","Median"],p90WaitSeconds:["%90'l\u0131k dilim","90th percentile"],sharesOfGames:["Oyunlar i\xE7indeki paylar","Shares of the games"],leftGames:["Biri terk etti","Someone left"],gamesWithBots:["Botla ba\u015Flad\u0131","Began with a bot"],stakedGames:["Bahisli","With stakes"],ratedGames:["Puanl\u0131","Rated"],salons:["Salonlar","Salons"],salonsNote:["De\u011Fi\u015Fiklikler bir saniye i\xE7inde ge\xE7erli olur. A\xE7\u0131k masalar kendi kurallar\u0131yla devam eder.","A change takes effect within a second. Tables that are open keep their rules."],fromSettings:["Sunucu ayarlar\u0131ndan","From the server's settings"],newSalon:["Yeni salon","New salon"],editSalon:["D\xFCzenle","Edit"],createSalon:["Salonu a\xE7","Create salon"],saveSalon:["Salonu kaydet","Save salon"],salonId:["Kimlik","Id"],salonIdNote:["\u0130ngilizce harfler, rakamlar, - ve _","English letters, digits, - and _"],salonIdTaken:["Bu kimlikte bir salon zaten var.","A salon with that id already exists."],salonChanged:["Bu salonu az \xF6nce ba\u015Fkas\u0131 de\u011Fi\u015Ftirdi. Formu kapat\u0131p yeniden a\xE7\u0131n.","Somebody else has just changed this salon. Close this form, and open it again."],minRating:["En d\xFC\u015F\xFCk puan","Lowest rating"],maxRating:["En y\xFCksek puan","Highest rating"],position:["Listedeki s\u0131ras\u0131","Position in the list"],admission:["Bahisli","Stakes"],admissionNote:["Her oyun i\xE7in st\xFCdyodan giri\u015F gerekir. Sonradan de\u011Fi\u015Fmez.","Each game takes an admission. This cannot be changed later."],studioOnly:["Yerleri st\xFCdyo da\u011F\u0131t\u0131r","Only the studio seats players"],bots:["Bot oturtulabilir","Bots allowed"],substitutes:["Botun yerine ge\xE7ilebilir","Substitutes allowed"],privateTables:["\xD6zel masa kurulabilir","Private tables allowed"],ratedPrivateTables:["\xD6zel masalar puanl\u0131 olabilir","Private tables can be rated"],closed:["Kapal\u0131","Closed"],closedNote:["Oyunculara g\xF6sterilmez; yeni masa kurulamaz.","Hidden from players, with no new tables."],defaultRules:["Varsay\u0131lan kurallar","Default rules"],lockedRules:["Masalar\u0131n de\u011Fi\u015Ftiremeyece\u011Fi kurallar","Rules that tables cannot change"],setField:["Etiket ver","Set label"],setFieldNote:["Etiketleri, \xF6rne\u011Fin bahis tutar\u0131n\u0131, b\xFCt\xFCn oyuncular g\xF6r\xFCr. De\u011Feri bo\u015F b\u0131rak\u0131rsan\u0131z etiket silinir.","All players see a salon's labels, such as its stake. An empty value removes the label."],fieldName:["Etiket","Label"],fieldValue:["De\u011Fer","Value"],maintenance:["Bak\u0131m","Maintenance"],newGames:["Yeni oyunlar","New games"],paused:["Durduruldu","Paused"],allowed:["A\xE7\u0131k","Allowed"],runningGames:["S\xFCren oyunlar","Running games"],playersOnline:["\xC7evrimi\xE7i oyuncular","Players online"],lowestVersion:["En d\xFC\u015F\xFCk uygulama s\xFCr\xFCm\xFC","Lowest app version"],anyVersion:["S\u0131n\u0131r yok","Any"],pause:["Yeni oyunlar\u0131 durdur","Pause new games"],pauseNote:["S\xFCren oyunlar sonuna kadar oynan\u0131r; yenisi ba\u015Flamaz.","Running games are played to their end, and no new one begins."],resume:["Yeni oyunlar\u0131 a\xE7","Allow new games"],notice:["Duyuru","Notice"],setNotice:["Duyuruyu de\u011Fi\u015Ftir","Change notice"],noticeNote:["B\xFCt\xFCn oyuncular g\xF6r\xFCr. Kald\u0131rmak i\xE7in alanlar\u0131 bo\u015Falt\u0131n.","All players see it. Empty the fields to take it down."],setVersion:["En d\xFC\u015F\xFCk s\xFCr\xFCm\xFC de\u011Fi\u015Ftir","Change lowest version"],versionNote:["Daha eski uygulamalar giri\u015F yapamaz. S\u0131n\u0131r\u0131 kald\u0131rmak i\xE7in bo\u015F b\u0131rak\u0131n.","Older apps cannot sign in. Leave it empty to let any version in."],audit:["\u0130\u015Flem kayd\u0131","Audit log"],keyName:["Anahtar\u0131n ad\u0131","Key's name"],withAdmissions:["Bahis giri\u015Fleri de","With admissions"],filter:["S\xFCz","Filter"],keys:["Anahtarlar","Keys"],keysNote:["Her ki\u015Fiye ve her programa ayr\u0131 bir anahtar verin. Sunucu ayarlar\u0131ndaki anahtarlar burada listelenmez.","Give each person and each program their own key. Keys from the server's settings are not listed here."],keyNameNote:["\u0130\u015Flem kayd\u0131nda bu ad g\xF6r\xFCn\xFCr.","The audit log shows this name."],createKey:["Anahtar olu\u015Ftur","Create key"],secretOnce:["\u015Eimdi kopyalay\u0131n: bir daha g\xF6sterilmez.","Copy it now: it is not shown again."],role:["Rol","Role"],viewer:["\u0130zleyici","Viewer"],viewerNote:["Yaln\u0131zca okur.","Only reads."],support:["Destek","Support"],supportNote:["\u015Eik\xE2yetleri sonu\xE7land\u0131r\u0131r, yapt\u0131r\u0131m uygular, d\xFCzeltir, veri indirir ve hesap siler.","Also resolves reports, moderates, corrects, exports and deletes."],admin:["Y\xF6netici","Admin"],adminNote:["Her \u015Feyi yapar: oyuncu olarak giri\u015F, salonlar, bak\u0131m ve anahtarlar.","Does everything: signing in as a user, salons, maintenance and keys."],revoke:["Anahtar\u0131 iptal et","Revoke"],revokeNote:["Bu anahtar ve onunla verilen s\u0131f\u0131rlama kodlar\u0131 hemen \xE7al\u0131\u015Fmaz olur.","This key, and the reset codes that it made, stop working at once."],revokedOn:["\u0130ptal edildi: {time}","Revoked on {time}"]};var dl={console:["Konsol","Console"],key:["Anahtar","Key"],signInNote:["Y\xF6neticinizin size verdi\u011Fi anahtar\u0131 yap\u0131\u015Ft\u0131r\u0131n. \u0130lk giri\u015Fte sunucunun anahtar\u0131n\u0131 kullan\u0131n: \u201Cokey101 up\u201D komutu, yerini a\xE7\u0131l\u0131\u015Fta yazar.","Paste the key that your admin gave you. The first time, use the server's own key: \u201Cokey101 up\u201D prints where it is."],remember:["Bu bilgisayarda oturumum a\xE7\u0131k kals\u0131n","Keep me signed in on this computer"],keyStopped:["Anahtar\u0131n\u0131z art\u0131k ge\xE7erli de\u011Fil.","Your key no longer works."],searchHint:["Ad, oyuncu kimli\u011Fi, d\u0131\u015F kimlik, bahis referans\u0131 ya da oyun","Name, player id, external id, stake reference or game id"],nothingFound:["Bununla e\u015Fle\u015Fen oyuncu, bahis ya da oyun yok.","No player, stake or game matches that."],similarNames:["Ad\u0131nda bu ge\xE7en oyuncular","Players with this in their name"],matchingNames:["Eski adlar ve benzer g\xF6r\xFCnen adlar da e\u015Fle\u015Fir.","Former names and names that look alike match too."],tooManyNames:["Bu ad\u0131 ta\u015F\u0131yan oyuncular\u0131n yaln\u0131zca bir k\u0131sm\u0131 g\xF6steriliyor. Oyuncudan kimli\u011Fini isteyin.","Only some of the players with this name are shown. Ask the player for their id."],none:["Kay\u0131t yok.","There are none."],done:["Yap\u0131ld\u0131: {what}","Done: {what}"],finished:["Tamam","Done"],reason:["Gerek\xE7e","Reason"],cannotBeUndone:["Bunun geri al\u0131namayaca\u011F\u0131n\u0131 biliyorum.","I understand that this cannot be undone."],time:["Zaman","Time"],what:["\u0130\u015Flem","What"],why:["A\xE7\u0131klama","Why"],status:["Durum","Status"],kind:["T\xFCr","Kind"],allKinds:["B\xFCt\xFCn t\xFCrler","All kinds"],players:["Oyuncular","Players"],points:["Puan fark\u0131","Points"],until:["Biti\u015F: {time}","until {time}"],noEnd:["S\xFCresiz","No end"],reports:["\u015Eik\xE2yetler","Reports"],report:["\u015Eik\xE2yet","Report"],reportsAbout:["Hakk\u0131ndaki \u015Fik\xE2yetler","Reports about them"],chatReport:["Sohbet","Chat"],nameReport:["Ad","Name"],cheatingReport:["Hile","Cheating"],complaint:["Konu","Complaint"],open:["A\xE7\u0131k","Open"],claimed:["\xDCstlenildi","Claimed"],resolved:["Sonu\xE7land\u0131","Resolved"],upheld:["Hakl\u0131","Upheld"],dismissed:["Reddedildi","Dismissed"],duplicate:["M\xFCkerrer","Duplicate"],openCount:["Bekleyen \u015Fik\xE2yet: {n}","Waiting for an owner: {n}"],claim:["\xDCstlen","Claim"],release:["Kuyru\u011Fa geri b\u0131rak","Give back"],takeOver:["Devral","Take over"],resolve:["Sonu\xE7land\u0131r","Resolve"],resolution:["Sonu\xE7","Resolution"],resolutionNote:["Bu yaln\u0131zca \u015Fik\xE2yeti kapat\u0131r; oyuncuya yapt\u0131r\u0131m uygulamaz.","This only closes the report. It does nothing to the player."],reporter:["\u015Eik\xE2yet eden","Reported by"],reportedName:["\u015Eik\xE2yet edilen ad","Reported name"],reportedGame:["\u015Eik\xE2yet edilen oyun","Reported game"],comment:["A\xE7\u0131klamas\u0131","Their comment"],playerId:["Oyuncu kimli\u011Fi","Player id"],externalId:["D\u0131\u015F kimlik","External id"],created:["Olu\u015Fturulma","Created"],guest:["Misafir","Guest"],registered:["Kay\u0131tl\u0131","Registered"],studioUser:["St\xFCdyo kullan\u0131c\u0131s\u0131","Studio's user"],banned:["Yasakl\u0131","Banned"],muted:["Susturuldu","Muted"],leaverBan:["Terk cezas\u0131","Leaver's ban"],closedAccount:["Hesap kapal\u0131","Account closed"],erasedOn:["Silinme zaman\u0131: {time}","to be erased on {time}"],ratingLine:["{rating} ({games} oyun, {wins} galibiyet, {left} terk)","{rating} ({games} {games|game|games}, {wins} won, {left} left)"],now:["\u015Eu anda","Now"],atTable:["Bir masada ya da s\u0131rada bekliyor","Waiting at a table or in a queue"],formerNames:["Eski adlar\u0131","Former names"],hadUntil:["son kullan\u0131m: {time}","until {time}"],takenAwayOn:["moderat\xF6r kald\u0131rd\u0131: {time}","taken away on {time}"],actsAbout:["Destek i\u015Flemleri","Support actions"],duration:["S\xFCre","Duration"],replaces:["\u015Eu anki cezan\u0131n ({end}) yerine ge\xE7er.","This replaces the current one ({end})."],oneHour:["1 saat","1 hour"],oneDay:["1 g\xFCn","1 day"],oneWeek:["1 hafta","1 week"],thirtyDays:["30 g\xFCn","30 days"],mute:["Sustur","Mute"],muteNote:["Sohbete yazamaz ve ad\u0131n\u0131 de\u011Fi\u015Ftiremez.","They cannot chat or change their name."],unmute:["Susturmay\u0131 kald\u0131r","Unmute"],unmuteNote:["Yeniden sohbet edebilir.","They can chat again."],ban:["Yasakla","Ban"],banNote:["Giri\u015F yapamaz ve yerini kaybeder; kullan\u0131lmam\u0131\u015F bahisleri iade edilir. Oyundaysa oyunu terk etmi\u015F say\u0131l\u0131r. Yasa\u011F\u0131 kald\u0131rmak bunu geri almaz.","They cannot sign in, they lose their seat, and their unused stakes are refunded. If they are in a game, that counts as leaving it. Lifting the ban does not undo this."],unban:["Yasa\u011F\u0131 kald\u0131r","Lift ban"],unbanNote:["Yasa\u011F\u0131 ve varsa terk cezas\u0131 kalkar.","Their ban ends, and so does any leaver's ban."],rename:["Ad\u0131n\u0131 de\u011Fi\u015Ftir","Rename"],renameNote:["Eski ad\u0131n\u0131 yeniden alamaz. \u015Eifresi varsa art\u0131k yeni ad\u0131yla giri\u015F yapar.","They cannot take the old name again. With a password, they sign in by the new name."],newName:["Yeni ad","New name"],correctRating:["Puan\u0131n\u0131 d\xFCzelt","Correct rating"],correctRatingNote:["Puan\u0131na eklenir; d\xFC\u015F\xFCrmek i\xE7in eksi yaz\u0131n. Sezonu etkilemez.","The points are added to their rating; a negative number takes some off. No season changes."],unseat:["Masadan kald\u0131r","Free seat"],unseatNote:["Bekledi\u011Fi masadaki ya da s\u0131radaki yeri bo\u015Fal\u0131r.","They lose their place at the waiting table or in the queue."],resetPassword:["\u015Eifre s\u0131f\u0131rlama kodu","Reset password"],resetPasswordNote:["Kodu alan ki\u015Fi hesaba girebilir. \xD6nce hesab\u0131n sahibi oldu\u011Fundan emin olun.","Whoever gets the code can enter the account. First make sure that you are talking to its owner."],resetCodeUse:["Oyuncu bu kodu \u201C\u015Eifreni mi unuttun?\u201D sayfas\u0131na yazar. Tek kullan\u0131ml\u0131kt\u0131r; oyuncu bir oyundayken \xE7al\u0131\u015Fmayabilir. Biti\u015F: {time}","The player enters it under \u201CForgot your password?\u201D. It works once, until {time}. It may be refused while they are in a game."],endSignIns:["Oturumlar\u0131n\u0131 kapat","End sign-ins"],endSignInsNote:["B\xFCt\xFCn cihazlar\u0131nda oturumu kapan\u0131r. Bir misafir ancak s\u0131f\u0131rlama koduyla geri d\xF6ner.","They are signed out on every device. A guest then needs a reset code to come back."],exportData:["Verilerini indir","Export data"],exportDataNote:["Hakk\u0131nda saklanan her \u015Fey bir JSON dosyas\u0131 olarak indirilir.","All that is held about them is saved as a JSON file."],deletePlayer:["Hesab\u0131 sil","Delete account"],deletePlayerNote:["Hesab\u0131, ad\u0131, sohbetleri ve hakk\u0131ndaki \u015Fik\xE2yetler hemen silinir. Verilerini istediyse \xF6nce indirin.","Their account, name, chat and the reports about them are erased at once. If they asked for their data, export it first."],stakes:["Bahisler","Stakes"],stake:["Bahis","Stake"],staked:["Bahisli","Stakes"],reference:["Referans","Reference"],outcome:["Sonu\xE7","Outcome"],held:["Bekliyor","Held"],won:["Kazand\u0131","Won"],lost:["Kaybetti","Lost"],refunded:["\u0130ade","Refund"],stakeExpired:["S\xFCresi dolana kadar hi\xE7bir oyunda kullan\u0131lmad\u0131.","No game used it before it expired."],stakeWithdrawn:["Bir oyunda kullan\u0131lmadan geri al\u0131nd\u0131.","It was withdrawn before any game used it."],stakeBanned:["Oyuncu, bahis kullan\u0131lmadan yasakland\u0131.","The player was banned before any game used it."],stakeDeleted:["Hesap, bahis kullan\u0131lmadan silindi.","The account was deleted before any game used it."],stakeRestored:["Veritaban\u0131 yedekten geri y\xFCklendi.","The database was restored from a backup."],stakeInPlay:["Oyunu s\xFCr\xFCyor.","Its game is still running."],stakeLeft:["Oyuncu oyunu bitmeden terk etti.","The player left the game before its end."],stakeFault:["Oyun bir sunucu ar\u0131zas\u0131 y\xFCz\xFCnden sonu\xE7suz bitti.","A server fault ended the game with no result."],stakeNoResult:["Oyun sonu\xE7suz bitti.","The game ended with no result."],stakeSubstitute:["Oyuncu sonradan bir botun yerine oturdu.","The player came in as a substitute."],stakeNoWinner:["Oyunda kazanabilecek kimse kalmad\u0131.","Nobody was left who could win the game."],stakeAway:["Oyuncu masada de\u011Fildi; yerine bot ya da saat oynad\u0131.","The player was away, so a bot or the clock played for them."],stakePlace:["Oyuncu oyunu {n}. s\u0131rada bitirdi.","The player finished in place {n}."],stakeBestLeft:["Oyuncu oyunu {n}. s\u0131rada bitirdi; \xF6n\xFCndekiler bahis kazanamayacak durumdayd\u0131.","The player finished in place {n}, and nobody ahead of them could win a stake."],stakeVoided:["Oyun sonradan iptal edildi; bu, bahsi de\u011Fi\u015Ftirmez.","The game was voided later, which does not change the stake."],stakeSeated:["Oyuncu bu bahisle bir masada bekliyor.","The player is waiting at a table with it."],stakeUnused:["Hen\xFCz kullan\u0131lmad\u0131. Kullan\u0131lmazsa iade zaman\u0131: {time}","No game has used it yet. If none does, it is refunded on {time}."],withdraw:["\u015Eimdi iade et","Refund now"],withdrawNote:["Bahis geri al\u0131n\u0131r ve st\xFCdyonun sunucusuna iade etmesi bildirilir. Oyuncu bu bahisle oturduysa yeri bo\u015Fal\u0131r.","The stake is withdrawn, and the studio's server is told to refund it. A seat that holds it is freed."]};var uf={...dl,...ll,...cl},p=(t,e)=>ee(uf[t],e);var st="consoleKey",Le=P(void 0),ze=P(0),k,Gt=t=>(Le.value?.role??0)>=t,sr=()=>S0(st,"sessionStorage")??S0(st),of=async(...t)=>{let e=await fetch(...t);return e.status===401&&Le.value&&(co(),Ve(p("keyStopped"),!0)),e};async function ir(t,e){if(!/^[ -~]+$/.test(t.trim()))throw new T0(16,"TOKEN_INVALID","not a key");let n=new _n(new URL(".",location.href).href,{key:t,fetch:of,retryForMs:1e4}),{key:u}=await n.getOwnKey();Oe(st,t,e?"localStorage":"sessionStorage"),k=n,Le.value=u}var ml=t=>ir(t,S0(st)===t);function co(){Oe(st,void 0),Oe(st,void 0,"sessionStorage"),Le.value=void 0}wn(st,()=>!sr()&&co());var pl=()=>location.hash.replace(/^#\/?/,"").split("/").map(t=>new URLSearchParams(`part=${t}`).get("part")??""),An=P(pl());addEventListener("hashchange",()=>{An.value=pl(),scrollTo(0,0)});var G=(...t)=>`#/${t.map(e=>encodeURIComponent(String(e))).join("/")}`;function mo(t){t===location.hash&&ze.value++}var te=(t,e=[])=>We(t,[ze.value,...e]),Bt=t=>t?p("until",{time:F(t)}):p("noEnd");function H({error:t}){return r("p",{class:t?"pending failed":"pending",children:t?rt(t):h("loading")})}function pe({id:t}){return t?r("a",{href:G("player",t),children:r("bdi",{children:Pe(t)})}):r("span",{children:h("deletedPlayer")})}function po({ids:t}){return r("span",{class:"links",children:t.map(e=>r(pe,{id:e},e))})}var it=({id:t})=>r("a",{href:G("game",t),children:p("game")});function A({title:t,tools:e,note:n,children:u}){return r("section",{class:"card","aria-label":t,children:[r("header",{class:"section-head",children:[r("h2",{children:t}),e&&r("div",{class:"buttons",children:e})]}),n&&r("p",{class:"note",children:n}),u]})}function M0({facts:t}){return r("dl",{class:"facts",children:t.map(([e,n],u)=>n||n===0?r("div",{children:[r("dt",{children:r("bdi",{children:e})}),r("dd",{children:r("bdi",{children:n})})]},u):null)})}function V({items:t,columns:e}){return t.length===0?r("p",{class:"note",children:p("none")}):r("div",{class:"rows",children:r("table",{children:[r("thead",{children:r("tr",{children:e.map(([n,,u],o)=>r("th",{class:u,children:n},o))})}),r("tbody",{children:t.map((n,u)=>r("tr",{children:e.map(([,o,a],s)=>r("td",{class:a,children:o(n)},s))},u))})]})})}function oe({ask:t,keys:e=[],children:n}){let{pages:u,error:o,more:a}=rl(t,[ze.value,...e]);return u?r(v,{children:[n(u),r(il,{more:a})]}):r(H,{error:o})}function j({label:t,note:e,children:n}){return r("label",{class:"field",children:[r("span",{children:t}),n,e&&r("small",{children:e})]})}function Ft(t){let{label:e,value:n,options:u,onChange:o}=t;return r("select",{"aria-label":e,value:n,onChange:({currentTarget:a})=>o(u[a.selectedIndex]?.[0]??n),children:u.map(([a,s])=>r("option",{value:a,children:s},a))})}function fo({label:t,value:e,note:n}){return r(j,{label:t,note:n,children:r("input",{readOnly:!0,class:"secret",value:e,ref:u=>u?.select()})})}var lr=P(null),lt=()=>lr.value=null;addEventListener("hashchange",lt);Se(()=>{Le.value||lt()});var fl=()=>r(v,{children:lr.value}),af=()=>crypto.getRandomValues(new Uint32Array(4)).join("-");function Pn({title:t,target:e,note:n,fields:u,final:o,disabled:a,kind:s,send:i}){let[c,l]=D({}),[m,y]=[Zu(),ge({values:"",requestId:"",now:0})],d=ge(!0);ve(()=>()=>{d.current=!1},[]);let f=()=>c.busy||lt(),g=async S=>{S.preventDefault();let R=new FormData(S.target),[E,de]=[T=>String(R.get(T)??""),JSON.stringify([...R])];de!==y.current.values&&(y.current={values:de,requestId:af(),now:Date.now()});let{requestId:a0,now:w}=y.current;l({busy:!0});try{let T=await i({common:{requestId:a0,reason:E("reason")},field:E,now:w});if("result"in T&&d.current)return l(T);d.current&&lt(),Ve(p("done",{what:t}))}catch(T){d.current?l({error:T}):Ve(`${t}: ${rt(T)}`,!0)}finally{al(),ze.value++}};if(c.result){let S=r("button",{type:"button",class:"primary",onClick:lt,children:p("finished")});return r(Mt,{title:t,kind:s,onClose:lt,footer:S,children:c.result})}let _=r(v,{children:[!!c.error&&r("p",{class:"refusal",role:"alert",children:rt(c.error)}),r("button",{type:"button",disabled:c.busy,onClick:lt,children:h("cancel")}),r("button",{type:"submit",form:m,class:o?"danger":"primary",disabled:c.busy||a,children:t})]});return r(Mt,{title:t,kind:s,onClose:f,footer:_,children:r("form",{id:m,class:"stack",onSubmit:g,children:[n&&r("p",{children:[e&&r("b",{children:[r("bdi",{children:e}),":"," "]}),n]}),u,r(j,{label:p("reason"),children:r("input",{name:"reason",required:!0,pattern:".*\\S.*",maxLength:500,autocomplete:"off",autofocus:!u})}),o&&r("label",{class:"toggle",children:[r("input",{type:"checkbox",required:!0}),r("span",{children:p("cannotBeUndone")})]})]})})}function Ut({label:t,needs:e=Z.SUPPORT,children:n,...u}){return Gt(e)?r("button",{type:"button",onClick:()=>lr.value=n,...u,children:t}):null}function U({needs:t,class:e,...n}){return r(Ut,{label:n.title,needs:t,class:e,children:r(Pn,{...n})})}function ct({label:t,value:e,options:n,disabled:u,onChange:o}){let a=Zu();return r("div",{class:"choice",role:"radiogroup","aria-label":t,children:n.map(([s,i])=>r("label",{children:[r("input",{type:"radio",name:a,disabled:u,checked:s===e,onChange:()=>o(s)}),r("span",{children:i})]},i))})}function Te(t){return r("label",{class:"toggle",children:[r("input",{type:"checkbox",checked:t.value,disabled:t.disabled,onChange:e=>t.onChange(e.currentTarget.checked)}),r("span",{children:[t.label,t.note&&r("small",{children:t.note})]})]})}var cr={[I.UNSPECIFIED]:["\u0130\u015Flem","Act"],[I.MUTE]:["Susturdu","Muted"],[I.UNMUTE]:["Susturmay\u0131 kald\u0131rd\u0131","Unmuted"],[I.BAN]:["Yasaklad\u0131","Banned"],[I.UNBAN]:["Yasa\u011F\u0131 kald\u0131rd\u0131","Lifted the ban"],[I.END_GAME]:["Oyunu bitirdi","Ended"],[I.CANCEL_TABLE]:["Masay\u0131 iptal etti","Cancelled a table"],[I.SWEEP]:["Galibiyet s\u0131n\u0131r\u0131n\u0131 uygulad\u0131","Ran the sweep"],[I.DRY_SWEEP]:["Galibiyet s\u0131n\u0131r\u0131n\u0131 denedi","Tried the sweep"],[I.ADMIT]:["Giri\u015F verdi","Admitted"],[I.WITHDRAW_ADMISSION]:["Bahsi geri ald\u0131","Withdrew a stake"],[I.UNSEAT]:["Masadan kald\u0131rd\u0131","Freed the seat"],[I.LIFT_LEAVER_BAN]:["Terk cezas\u0131n\u0131 kald\u0131rd\u0131","Lifted the leaver's ban"],[I.RENAME]:["Ad\u0131n\u0131 de\u011Fi\u015Ftirdi","Renamed"],[I.LINK]:["St\xFCdyo kullan\u0131c\u0131s\u0131na ba\u011Flad\u0131","Linked to a user"],[I.CORRECT_RATING]:["Puan\u0131 d\xFCzeltti","Corrected the rating"],[I.VOID_GAME]:["\u0130ptal etti","Voided"],[I.EXPORT]:["Verileri indirdi","Exported the data"],[I.DELETE]:["Hesab\u0131 sildi","Deleted the account"],[I.SET_MAINTENANCE]:["Bak\u0131m\u0131 de\u011Fi\u015Ftirdi","Changed maintenance"],[I.CREATE_RESET_CODE]:["S\u0131f\u0131rlama kodu verdi","Made a reset code"],[I.SIGN_OUT]:["Oturumlar\u0131 kapatt\u0131","Ended the sign-ins"],[I.SET_PLAYER_FIELDS]:["Oyuncu etiketini de\u011Fi\u015Ftirdi","Set a player's labels"],[I.SET_SALON_FIELDS]:["Salon etiketini de\u011Fi\u015Ftirdi","Set a salon's labels"],[I.CREATE_KEY]:["Anahtar olu\u015Fturdu","Created a key"],[I.REVOKE_KEY]:["Anahtar\u0131 iptal etti","Revoked a key"],[I.CLAIM_REPORT]:["\u015Eik\xE2yeti \xFCstlendi","Claimed report"],[I.RELEASE_REPORT]:["\u015Eik\xE2yeti geri b\u0131rakt\u0131","Gave back report"],[I.RESOLVE_REPORT]:["\u015Eik\xE2yeti sonu\xE7land\u0131rd\u0131","Resolved report"],[I.SET_SALON]:["Salonu kaydetti","Saved a salon"],[I.DISMISS_SUSPICION]:["\u015E\xFCpheyi kald\u0131rd\u0131","Dismissed the suspicion"],[I.VOID_PLAYER_GAMES]:["\u0130ptal etti\u011Fi oyun say\u0131s\u0131:","Games voided:"]};var rf=[I.CLAIM_REPORT,I.RELEASE_REPORT,I.RESOLVE_REPORT],sf=[I.MUTE,I.BAN];function lf({act:t}){let e=rf.includes(t.kind)?r("a",{href:G("report",t.detail),children:["#",t.detail]}):r("bdi",{children:t.detail});return r(v,{children:[r("b",{children:ee(cr[t.kind]??cr[I.UNSPECIFIED])})," ",t.gameId&&r(it,{id:t.gameId})," ",e," ",(t.endTime||sf.includes(t.kind))&&r("small",{children:Bt(t.endTime)})]})}function yl(t){let e=[h("player"),n=>n.player&&r(pe,{id:n.player.playerId})];return[[p("time"),n=>F(n.createTime),"time"],[p("key"),({keyName:n,actor:u})=>r(v,{children:[n&&r("a",{href:G("audit",n),children:r("bdi",{children:n})})," ",u!==n&&r("small",{children:r("bdi",{children:u})})]})],[p("what"),n=>r(lf,{act:n})],...t?[e]:[],[p("reason"),n=>r("bdi",{children:n.reason})]]}function yo({playerId:t}){return r(A,{title:p("actsAbout"),children:r(oe,{ask:e=>k.listActs({player:{playerId:t},skipAdmissions:!0,pageSize:10,pageToken:e}),children:e=>r(V,{items:e.flatMap(n=>n.acts),columns:yl(!1)})})})}function hl({id:t}){let[e,n]=D(!1),u=a=>{a.preventDefault(),location.hash=G("audit",String(new FormData(a.target).get("key")).trim())},o=r(v,{children:[!t&&r(Te,{label:p("withAdmissions"),value:e,onChange:n}),r("form",{class:"with-button",onSubmit:u,children:[r("input",{name:"key",type:"search",defaultValue:t,placeholder:p("keyName"),"aria-label":p("keyName")}),r("button",{type:"submit",children:p("filter")})]})]});return r(A,{title:p("audit"),tools:o,children:r(oe,{keys:[e],ask:a=>k.listActs({keyName:t,skipAdmissions:!e,pageSize:50,pageToken:a}),children:a=>r(V,{items:a.flatMap(s=>s.acts),columns:yl(!0)})})})}var[ho,bo,Ln,bl,dr,gl]=[520,190,58,10,10,26],cf=5;function df(t){let e=2*10**Math.floor(Math.log10(t/2));return Math.ceil(t/e-1e-9)*e}function dt({title:t,dates:e,series:n,stacked:u,least:o=2,format:a}){let[s,i]=D(),c=(w,T)=>n.slice(0,w).reduce((X,{values:$e})=>X+($e[T]??0),0),l=u?e.map((w,T)=>c(n.length,T)):n.flatMap(({values:w})=>w.map(T=>T??0)),[m,y]=[df(Math.max(o,...l)),(ho-Ln-bl)/e.length],d=w=>Ln+(w+.5)*y,f=w=>bo-gl-w/m*(bo-dr-gl),g=e.findLastIndex((w,T)=>T<e.length-1&&n.some(({values:X})=>X[T]!==void 0)),_=Math.min(s??(g<0?e.length-1:g),e.length-1),S=Math.min(40,.8*y),R=({values:w},T)=>w.map((X=0,$e)=>X>0&&r("rect",{x:d($e)-S/2,width:S,y:f(c(T,$e)+X),height:f(0)-f(X)},$e)),E=({values:w})=>r(v,{children:[r("path",{d:w.map((T,X)=>T===void 0?"":`${w[X-1]===void 0?"M":"L"}${d(X)},${f(T)}`).join("")}),w.map((T,X)=>T!==void 0&&r("circle",{cx:d(X),cy:f(T),r:Math.min(3,y/3)},X))]}),de=({currentTarget:w,clientX:T})=>{let X=w.getBoundingClientRect();i(Math.max(0,Math.floor(((T-X.x)*ho/X.width-Ln)/y)))},a0=Math.ceil(e.length/cf);return r("figure",{class:"card day-chart","aria-label":t,children:[r("h3",{children:t}),r("svg",{viewBox:`0 0 ${ho} ${bo}`,role:"img","aria-label":t,onPointerMove:de,onPointerDown:de,children:[r("rect",{class:"pointed",x:d(_)-y/2,width:y,y:dr,height:f(0)-dr}),[0,m/2,m].map(w=>r("g",{children:[r("line",{x1:Ln,x2:ho-bl,y1:f(w),y2:f(w)}),r("text",{class:"value",x:Ln-6,y:f(w)+4,children:a(w)})]},w)),e.map((w,T)=>T%a0===0&&r("text",{x:d(T),y:bo-6,children:rr(w)},w)),n.map((w,T)=>r("g",{class:`series series-${T}`,children:u?R(w,T):E(w)},T))]}),r("figcaption",{children:[r("b",{children:_===e.length-1?p("todaySoFar"):rr(e[_]??"")}),n.map(({name:w,values:{[_]:T}},X)=>r("span",{class:`series-${X}`,children:[r("bdi",{children:w})," ",r("b",{children:T===void 0?"\u2013":a(T)})]},X))]})]})}var mf=[7,30,90,365],pf=["quickPlayGames","publicTableGames","privateTableGames","reservedTableGames"],ff=["activeAfterOneDay","activeAfterSevenDays","activeAfterThirtyDays"],yf=5,_l=(t,e)=>t!==void 0&&e?t/e:void 0,hf=t=>t.toLocaleString(le(),{style:"percent",maximumFractionDigits:1}),go=t=>t.reduce((e,n)=>e+(n??0),0);async function bf(t){let e=[];for await(let n of ue(k.listFigures,{pageSize:t}))if(e.push(...n.days)>=t)break;return e.slice(0,t).reverse()}function kl(t,e){let n=e.map((u=0,o)=>u-go(t.map(a=>a.values[o])));return go(n)>0?[...t,{name:p("other"),values:n}]:t}function gf({days:t,salonId:e,salonNames:n}){let u=(d,f)=>f?d.salons.find(g=>g.salonId===f)?.figures:d.total,o=(d,f)=>({name:p(d),values:t.map(f)}),a=(d,f)=>o(d,g=>f(u(g,e))),s=t.map(d=>u(d,e)?.games),c=(e?[e]:[...new Set(t.flatMap(({salons:d})=>d.map(f=>f.salonId)))]).map(d=>({name:n.get(d)??d,values:t.map(f=>u(f,d)?.games??0)})).sort((d,f)=>go(f.values)-go(d.values)),l=["medianWaitSeconds","p90WaitSeconds"].map(d=>a(d,f=>f?.matchedPlayers?f[d]:void 0)),m={dates:t.map(({date:d})=>d),format:d=>ie(d)},y={...m,format:hf,least:.1};return r("div",{class:"columns",children:[r(dt,{...m,title:p("playersByDay"),series:["activePlayers","newPlayers"].map(d=>o(d,f=>f[d]))}),r(dt,{...y,title:p("retention"),series:ff.map(d=>o(d,f=>_l(f[d],f.newPlayers)))}),r(dt,{...m,stacked:!0,title:p("gamesBySalon"),series:kl(c.slice(0,yf),s)}),r(dt,{...m,stacked:!0,title:p("gamesByKind"),series:kl(pf.map(d=>a(d,f=>f?.[d]??0)),s)}),r(dt,{...m,title:p("waits"),series:l,format:d=>h("seconds",{n:ie(d)})}),r(dt,{...y,title:p("sharesOfGames"),series:["leftGames","gamesWithBots","stakedGames","ratedGames"].map(d=>a(d,f=>_l(f?.[d],f?.games)))})]})}function vl(){let[t,e]=D(90),[n,u]=D(""),{value:o,error:a}=te(()=>Promise.all([bf(t),k.listStudioSalons()]),[t]),[s,i]=[o?.[0],o?.[1].salons??[]],c=new Map(i.map(({salon:y})=>[y?.id??"",y?.name??""])),l=async()=>{let{csv:y}=await k.exportFigures({dayCount:t,semicolons:le()==="tr"});lo(`okey101-${s?.at(-1)?.date}.csv`,"text/csv",y.replace(/^\ufeff?/,"\uFEFF"))},m=r(v,{children:[r(ct,{label:p("period"),value:t,onChange:e,options:mf.map(y=>[y,p("nDays",{n:y})])}),r(Ft,{label:h("salon"),value:n,onChange:u,options:[["",p("allSalons")],...c]}),r(On,{run:l,disabled:!s,children:p("downloadCsv")})]});return r(v,{children:[r(A,{title:p("figures"),tools:m,note:p("figuresNote")}),s?r(gf,{days:s,salonId:n,salonNames:c}):r(H,{error:a})]})}function Q(t,e){return[t,...Object.keys(e).filter(n=>e[n])].join(" ")}var Sl=t=>(t+2)%4;var Rl=t=>[...t.trim()][0]?.toLocaleUpperCase("tr")??"";function El({seat:t,name:e}){let n=e&&Rl(e);return r("span",{class:n?`avatar hue-${t}`:"avatar robot","aria-hidden":"true",children:n||r(g0,{name:"bot"})})}var _o=(t,e)=>(t.colour||5)-(e.colour||5)||t.number-e.number;function Tl({colour:t,number:e}){return`${u0[t-1]}${e%13+1}`}function De(t){if(t===void 0)return"";if(t===Ye)return h("falseOkey");let{colour:e,number:n}=n0(t);return`${h(`colour${u0[e-1]??"K"}`)} ${n}`}function wl(t){return h(t===Sa.EASY?"easy":t===Sa.HARD?"hard":"normal")}function ko(t){let e=t/60;return e>2&&Number.isInteger(e)?h("minutes",{n:e}):h("seconds",{n:t})}var vo=t=>h("team",{name:t%2?"B":"A"}),_f=["Lokum","Simit","F\u0131st\u0131k","Tar\xE7\u0131n"],mr=t=>_f[t]??"",Dn=t=>`${mr(t)} (${h("bot")})`;function xl(t,e){let n=e?.kind;if(!n?.case)return"";let u="tile"in n.value?De(Y(n.value.tile)):"";return h(`did_${n.case}`,{name:t,tile:u})}var kf=8,vf=240,mt=[0,1,2,3];function fe(t,e){let n=t.seats[e];return n?.playerId?ar(n):Dn(e)}function Sf({view:t,clock:e}){let n=sl(t.deadline,e)??0;return r("span",{class:Q("clock",{hurry:n<=kf}),role:"timer",style:{"--left":Math.min(1,n/(t.rules?.turnSeconds??1))},children:n>vf?`${Math.ceil(n/60)}\u2032`:n})}function Nl({view:t,round:e,seat:n,side:u,clock:o,speech:a}){let s=t.seats[n];if(!s)return null;let i=s.playerId?ar(s):void 0,c=e.turn?.seat===n&&e.turn.phase!==Pi.OVER,l=e.openings.find(d=>d.seat===n),m=e.fines.filter(d=>d.seat===n).length,y=t.rules?.partners&&(t.seat===void 0?vo(n):t.seat===Sl(n)&&h("partner"));return r("div",{class:Q(`seat ${u}`,{active:c}),"data-seat":n,"aria-current":c,children:[r("span",{class:"portrait",children:[r(El,{seat:n,name:s.away?void 0:i}),c&&o&&!t.waitEndTime&&r(Sf,{view:t,clock:o})]}),r("span",{class:"who",title:s.rating===void 0?i:`${i} (${s.rating})`,children:i?r(L0.PlayerName,{player:{id:s.playerId,name:i},gameId:t.seat===void 0?void 0:t.gameId}):r("span",{class:"name",children:mr(n)})}),r("span",{class:"tags presence",children:[!i&&r("span",{class:"tag bot",title:wl(s.botLevel),children:h("bot")}),s.away&&r("span",{class:"tag bot",title:h("botPlays"),children:h("away")}),i&&o&&!s.away&&(s.cutOff||!s.connected)&&r("span",{class:"tag bad",title:s.cutOff?h("cutOffWhy"):void 0,children:h(s.cutOff?"cutOff":"offline")}),y&&r("span",{class:`tag team-${n%2}`,children:y}),r("span",{class:"tag held",title:h("tilesInHand"),children:e.handSizes[n]})]}),r("span",{class:"tags progress",children:[l&&r("span",{class:"tag good",children:h(l.style===Su.PAIRS?"openedPairs":"openedMelds",{n:l.size})}),m>0&&r("span",{class:"tag bad",role:"img","aria-label":h("fineCount",{n:m}),title:h("fineCount",{n:m}),children:[r(g0,{name:"warning"}),m]})]}),a&&r("bdi",{class:"speech",children:a})]})}function Ol({view:t,onPick:e}){let n=t.seats.map(({penalty:o})=>o),u=o=>mt.map(a=>r("td",{class:Q("number",{own:a===t.seat}),children:Ae(o[a]??0)},a));return r("table",{class:"all-rounds",children:[r("thead",{children:r("tr",{children:[r("td",{children:h("lowIsGood")}),mt.map(o=>r("th",{class:"number",children:r("bdi",{class:"name",children:fe(t,o)})},o))]})}),r("tbody",{children:t.pastRounds.map(({scores:o},a)=>r("tr",{children:[r("th",{children:r("button",{type:"button",class:"link",onClick:()=>e(a+1),children:h("roundNumber",{n:a+1})})}),u(o)]},a))}),r("tfoot",{children:[r("tr",{children:[r("th",{children:h("total")}),u(n)]}),t.rules?.partners&&r("tr",{children:[r("th",{children:h("teamTotal")}),u(n.map((o,a)=>o+(n[(a+2)%4]??0)))]})]})]})}function Ce({face:t,okey:e}){if(t===void 0)return r("span",{class:"tile back"});let[n,u]=[t===e,t===Ye&&e],o=u||t,a=n?h("okey"):u&&De(u);return r("span",{class:Q(`tile colour-${o[0]}`,{wild:n,"stands-in":u}),role:"img","aria-label":a?`${De(t)} (${a})`:De(t),"data-face":t,children:[o!==Ye&&r("b",{children:o.slice(1)}),r("i",{})]})}function qt({faces:t,okey:e}){return r("span",{class:"tile-row",children:t.map((n,u)=>r(Ce,{face:n,okey:e},u))})}function Il(t,e=t?.turn?.seat??0){return{meldsThreshold:t?.meldsThresholds[e]??0,pairsThreshold:t?.pairsThresholds[e]??0}}var Rf=1.53,Ef=.35,pr=16,Tf={melds:2.9,pairs:2.5};function wf(t,e,n,u){for(let o=Math.max(pr,Math.floor(u));o>=pr;o--){let[a,s]=[1,0];for(let i of t)s+i*o>e&&([a,s]=[a+1,0]),s+=(i+Ef)*o;if(a*Rf*o<=n&&Math.max(...t)*o<=e)return o}}function Al({kind:t,threshold:e,melds:n,okey:u,lit:o,fitting:a}){let s=ge(null),[i,c]=D({width:0,height:0,em:10});o0(()=>{let m=s.current;if(!m)return;let y=()=>{let f=Number.parseFloat(getComputedStyle(m).fontSize);c({width:m.clientWidth-1,height:m.clientHeight,em:f})},d=new ResizeObserver(y);return d.observe(m),y(),()=>d.disconnect()},[]);let l=wf(n.map(({faces:m})=>m.length),i.width,i.height,Tf[t]*i.em);return r("section",{class:`area ${t}`,"aria-label":h(t),children:[r("header",{children:[r("h3",{children:h(t)}),r("span",{class:"threshold",children:e})]}),r("div",{class:Q("space",{scrolls:!l}),ref:s,style:{"--fitted":`${l??pr}px`},children:n.map(({index:m,faces:y,staged:d,usedUp:f})=>r("button",{type:"button",class:Q("meld",{staged:d,lit:o.includes(m),fitting:a.includes(m),...f}),"data-meld":m,"data-place":d?void 0:`meld:${m}`,children:y.map((g,_)=>r(Ce,{face:g,okey:u},_))},m))})]})}function Pl({round:t,seat:e,lit:n,fitting:u}){let o=[...t.board.map(({meld:l})=>l),...t.turn?.staged??[]].map((l,m)=>({index:m,faces:be(l?.tiles??[]),pair:l?.kind===wt.PAIR,staged:m>=t.board.length,usedUp:{"low-used-up":t.board[m]?.lowLayOffsLeft===0,"high-used-up":t.board[m]?.highLayOffsLeft===0}})),{meldsThreshold:a,pairsThreshold:s}=Il(t,e),i=o.filter(({pair:l})=>l),c={okey:Y(t.okey),lit:n,fitting:u};return r("div",{class:Q("board",{"many-pairs":i.length>10}),"data-place":"board",children:[r(Al,{kind:"melds",threshold:h("toOpen",{n:a}),melds:o.filter(({pair:l})=>!l),...c}),r(Al,{kind:"pairs",threshold:h("toOpen",{n:s}),melds:i,...c})]})}var xf={Edge:/Edg/,Firefox:/Firefox|FxiOS/,Chrome:/Chrome|CriOS/,Safari:/Safari/},Nf=["Android","iPhone","iPad","Windows","Mac","Linux"];function Ll(t=navigator.userAgent){return[Object.entries(xf).find(([,n])=>n.test(t))?.[0],Nf.find(n=>t.includes(n))].filter(Boolean).join(", ")}var ce=new gn(new URL(".",location.href).href,{storage:Tn("localStorage"),sessionStorage:Tn("sessionStorage"),refreshCookie:!0,deviceName:Ll(),clientVersion:"*",connectForMs:3e4,playOnAfterMismatch:!0}),{accounts:qT,engine:HT,lobby:Dl,rating:KT}=ce.api,Of=P(!0);ce.on("connected",t=>Of.value=t);var Cl=P(!1);ce.on("player",()=>Cl.value=ce.clock.isKnown);var Ml=t=>Cl.value?Date.now()+ce.clock.msUntil(l0(new Date(t))):t;var Gl=()=>location.hash.replace(/^#\/?/,"").split("/"),If=P(Gl()),Af=/^#\/(sign-in|reset-password|account)$/;addEventListener("hashchange",({oldURL:t})=>{let e=new URL(t).hash;Af.test(e)||Oe("cameFrom",e,"sessionStorage"),If.value=Gl()});var Pf=P(void 0),Lf=()=>Pf.peek()?.answer();addEventListener("hashchange",Lf);var Bl=["\u0130stek anla\u015F\u0131lamad\u0131. Sayfay\u0131 yenileyip tekrar dene.","That request made no sense to the server. Reload the page and try again."],fr=["Oturumun sona erdi\u011Fi i\xE7in bu yap\u0131lmad\u0131.","That was not done, because your sign-in has ended."],yr=["Sunucuya ula\u015F\u0131lam\u0131yor. Birazdan tekrar dene.","The server cannot be reached. Try again in a moment."],Df=["Biti\u015F: {until}.","That ends at {until}."],Fl=["Bu \u015Fu anda yap\u0131lam\u0131yor.","That cannot be done just now."],Cf={INVALID_FIELD:["Girdi\u011Fin bilgilerden biri ge\xE7erli de\u011Fil.","Something that you entered is not valid."],MALFORMED_REQUEST:Bl,TOO_MANY_MOVES:["Bir seferde en \xE7ok {limit} hamle yap\u0131labilir.","At most {limit} moves can be made at once."],MOVE_MUST_BE_LAST:Bl,GAME_NOT_FOUND:["B\xF6yle bir oyun yok.","There is no such game."],TABLE_NOT_FOUND:["Masa bulunamad\u0131. Kapanm\u0131\u015F olabilir, ya da davet ba\u011Flant\u0131s\u0131 gerekiyor.","The table was not found. It may have closed, or it takes an invitation link."],PLAYER_NOT_FOUND:["B\xF6yle bir oyuncu yok.","There is no such player."],SALON_NOT_FOUND:["B\xF6yle bir salon yok.","There is no such salon."],CHAT_LINE_NOT_FOUND:["Bu mesaj art\u0131k yok.","That message is gone."],PLAYER_BANNED:["Hesab\u0131n yasakland\u0131.","Your account is banned."],PLAYER_MUTED:["Susturuldu\u011Fun i\xE7in sohbete yazamaz, ad\u0131n\u0131 de\u011Fi\u015Ftiremezsin.","You are muted, so you cannot chat or change your name."],SIGN_IN_DISABLED:["Bu sunucuda bu \u015Fekilde giri\u015F kapal\u0131. Oyunun kendi uygulamas\u0131ndan gir.","This way of signing in is off on this server. Use the game's own app."],STUDIO_ONLY:["Buraya kendin oturamazs\u0131n; yerleri d\xFCzenleyici da\u011F\u0131t\u0131yor.","You cannot seat yourself here: the organiser gives out the seats."],NAME_TAKEN:["Bu ad ya da \xE7ok benzeri kullan\u0131l\u0131yor veya yak\u0131n zamanda kullan\u0131lm\u0131\u015F. Ba\u015Fka bir ad dene.","That name, or one like it, is taken or was in use recently. Try another."],NOT_SEATED:["Bu masada oturmuyorsun.","You have no seat at this table."],NOT_HOST:["Bunu yaln\u0131zca masa sahibi yapabilir.","Only the table's host can do that."],SPECTATORS_FORBIDDEN:["Bu masa izleyiciye kapal\u0131.","This table allows no spectators."],REMOVED_FROM_TABLE:["Masa sahibi seni bu masadan \xE7\u0131kard\u0131.","The host removed you from this table."],CHAT_RESTRICTED:["Bu masada sohbet k\u0131s\u0131tl\u0131.","Chat is restricted at this table."],REQUEST_TOO_LARGE:["G\xF6nderdi\u011Fin \u015Fey \xE7ok uzun.","What you sent is too long."],RATE_LIMITED:["\xC7ok s\u0131k denedin. {wait} sonra tekrar dene.","Too many tries. Try again in {wait}."],TOO_MANY_STREAMS:["Oyun \xE7ok fazla sekmede a\xE7\u0131k. Birka\xE7\u0131n\u0131 kapat\u0131p sayfay\u0131 yenile.","The game is open in too many tabs. Close some, then reload."],ENGINE_FULL:["Sunucu \u015Fu an dolu. Birazdan tekrar dene.","The server is full just now. Try again in a moment."],TOO_MANY_SPECTATORS:["Bu oyunda izleyicilere yer kalmad\u0131.","This game has no room for more spectators."],BOT_SEATED:["Masaya bot oturdu; oyun puans\u0131z olacak. Oynamak i\xE7in tekrar Ba\u015Flat'a bas.","A bot was seated, so the game will be unrated. Press Start again to play it."],RECORD_DAMAGED:["Bu oyunun hamle kayd\u0131 bozulmu\u015F.","The record of this game's moves is damaged."],NOT_YOUR_TURN:["S\u0131ra sende de\u011Fil.","It is not your turn."],GAME_OVER:["Oyun bitti.","The game is over."],PLAYER_AWAY:["Yerine bot oynuyor. \xD6nce \u201CGeri d\xF6nd\xFCm\u201De bas.","A bot is playing for you. Press \u201CI'm back\u201D first."],GAME_RUNNING:["Oyun hen\xFCz bitmedi.","The game has not ended yet."],RECORD_EXPIRED:["Bu oyunun hamleleri art\u0131k saklanm\u0131yor.","This game's moves are no longer kept."],ROUND_OVER:["Bu el bitti.","This round is over."],MUST_GET_TILE:["\xD6nce ortadan ta\u015F \xE7ek ya da soldakini al.","First draw from the stock, or take the tile on your left."],ALREADY_GOT_TILE:["Bu turun ta\u015F\u0131 zaten sende. \u015Eimdi bir ta\u015F at.","You already have this turn's tile. Now discard one."],MUST_DRAW:["Ta\u015F\u0131 geri b\u0131rakt\u0131n; \u015Fimdi ortadan \xE7ekmelisin.","You gave the tile back, so you must draw from the stock."],NOTHING_OWED:["Geri b\u0131rak\u0131lacak bir ta\u015F almad\u0131n.","You have taken no tile to give back."],TILE_OWED:["Yandan ald\u0131\u011F\u0131n ta\u015F\u0131 ({tile}) masada kullan ya da geri b\u0131rak.","Play the {tile} that you took, or give it back."],MELDS_STAGED:["A\xE7\u0131l\u0131\u015F\u0131n yar\u0131m kald\u0131. Tamamla ya da Geri Topla'ya bas.","Your opening is not complete. Complete it, or collect your tiles."],NOTHING_STAGED:["Geri toplanacak ta\u015F yok.","There is nothing to collect."],MUST_DISCARD:["\u015Eimdi yaln\u0131zca son ta\u015F\u0131n\u0131 atabilirsin.","All that is left is to discard your last tile."],TILE_NOT_IN_HAND:["Bu ta\u015F ({tile}) elinde yok.","You do not hold the {tile}."],MUST_KEEP_TILE:["Atmak i\xE7in elinde bir ta\u015F kalmal\u0131.","You must keep one tile to discard."],MELD_SIZE:["{have} ta\u015Fla b\xF6yle bir per olmaz.","A meld of that kind cannot have {have} {have|tile|tiles}."],MIXED_OPENING:["Seri ile \xE7ift birlikte a\xE7\u0131lmaz.","You cannot open with both melds and pairs."],INVALID_MELD:["Bu ta\u015Flar ge\xE7erli bir per de\u011Fil.","Those tiles make no valid meld."],NOT_OPENED:["Ta\u015F i\u015Flemek i\xE7in \xF6nce elini a\xE7mal\u0131s\u0131n.","You must open before you can lay tiles off."],PAIRS_ONLY:["\xC7ift a\xE7t\u0131\u011F\u0131n i\xE7in yaln\u0131zca \xE7ift indirebilirsin.","You opened with pairs, so you can lay only pairs."],NO_PAIRS_OPENER:["Biri \xE7ift a\xE7madan \xE7ift i\u015Fleyemezsin.","You can lay pairs only once someone has opened with pairs."],NO_SUCH_MELD:["Masada b\xF6yle bir per yok.","There is no such meld on the board."],TILE_DOES_NOT_FIT:["Bu ta\u015F ({tile}) o pere uymuyor.","The {tile} does not fit that meld."],NO_OKEY_TO_SWAP:["Bu ta\u015Fla ({tile}) oradaki okey al\u0131nmaz.","The {tile} frees no okey there."],LAY_OFF_LIMIT:["Serinin o ucuna bu turda {limit} ta\u015F i\u015Fledin; s\u0131n\u0131r bu kadar.","That end of the run has had its {limit} tiles for this turn."],GROUP_NOT_FULL:["Bu masada okey, per d\xF6rt ta\u015F olunca al\u0131n\u0131r.","Here an okey leaves a group only once it has four tiles."],NOT_ASSISTED:["Bu masada yard\u0131m kapal\u0131.","This table allows no assistance."],NOTHING_TO_LAY:["Istakanda haz\u0131r per yok. Her peri, iki yan\u0131nda bo\u015Fluk b\u0131rakarak diz.","Your rack has no melds ready. Leave a gap on each side of each meld."],OPENING_TOO_SMALL:["A\xE7mak i\xE7in {needed} puan gerekiyor; \u0131stakanda {have} var.","You need {needed} points to open, and your rack has {have}."],OWED_TILE_UNUSED:["Yandan ald\u0131\u011F\u0131n ta\u015F ({tile}) a\xE7t\u0131\u011F\u0131n perlerde olmal\u0131.","The {tile} that you took must be part of your opening."],ALREADY_SEATED:["Zaten ba\u015Fka bir masada oturuyorsun. \xD6nce oradan kalk.","You already have a seat at another table. Leave it first."],TABLE_FULL:["Masada bo\u015F yer kalmad\u0131.","The table is full."],SEAT_TAKEN:["O koltuk dolu ya da ayr\u0131lm\u0131\u015F.","That seat is taken or held."],TABLE_NOT_WAITING:["Bu masada oyun ba\u015Flad\u0131 ya da masa kapand\u0131.","This table's game has begun, or the table has closed."],GAME_JUST_BEGAN:["Sen kalkarken oyun ba\u015Flad\u0131; bu y\xFCzden h\xE2l\xE2 masadas\u0131n.","The game began just as you asked to leave, so you keep your seat."],COMMITMENT_CHANGED:["Ta\u015Flar yeniden kar\u0131ld\u0131. Tekrar Ba\u015Flat'a bas.","The tiles were shuffled anew. Press Start again."],ALREADY_PLAYED:["Bu oyunda daha \xF6nce oturdun; yeniden kat\u0131lamazs\u0131n.","You have sat in this game before, and cannot join it again."],LEAVER_BANNED:["Puanl\u0131 bir oyunu terk etti\u011Fin i\xE7in bir s\xFCre masaya oturamazs\u0131n.","You left a rated game, so you can take no seat for a while."],RATING_OUT_OF_BAND:["Puan\u0131n ({have}) bu salona uygun de\u011Fil.","Your rating of {have} is outside this salon's range."],RATING_TOO_HIGH:["Botun yerine en \xE7ok {limit} puanl\u0131 oyuncular ge\xE7ebilir; senin puan\u0131n {have}.","Only players rated up to {limit} can take a bot's seat, and you have {have}."],TABLE_NOT_PLAYING:["Bu masada \u015Fu an oyun yok.","No game is running at this table."],SEASON_NOT_FOUND:["B\xF6yle bir sezon yok.","There is no such season."],FRIEND_REQUEST_NOT_FOUND:["Bu arkada\u015Fl\u0131k iste\u011Fi art\u0131k yok.","That friend request is gone."],QUICK_PLAY_ONLY:["Bu masada yerleri Hemen Oyna da\u011F\u0131t\u0131yor.","Quick play gives out the seats at this table."],NOT_FRIENDS:["Yaln\u0131zca arkada\u015Flar\u0131n\u0131 davet edebilirsin.","You can invite only your friends."],TOO_MANY_FRIENDS:["G\xF6nderdi\u011Fin isteklerle birlikte en \xE7ok {limit} arkada\u015F\u0131n olabilir.","You can have {limit} friends, counting the requests that you have sent."],TOO_MANY_BLOCKS:["En \xE7ok {limit} oyuncuyu engelleyebilirsin.","You can block {limit} players at most."],NO_PASSWORD:["Hesab\u0131n\u0131n \u015Fifresi yok.","Your account has no password."],START_IS_FINAL:["Bu masada Ba\u015Flat geri al\u0131namaz.","Start cannot be taken back at this table."],REVEAL_NOT_DUE:["Masa \u015Fu an rastgele katk\u0131 alm\u0131yor.","The table takes no random bytes just now."],PLAYER_BLOCKED:["Bu oyuncuyu engelledin. \xD6nce engeli kald\u0131r.","You have blocked that player. Unblock them first."],NAME_NOT_ALLOWED:["Bu ad\u0131 kullanamazs\u0131n. Ba\u015Fka bir ad se\xE7.","You are not allowed to use that name. Pick another."],ADMISSION_REQUIRED:["Bu salonda oynamak i\xE7in \xF6nce giri\u015F almal\u0131s\u0131n.","You must buy in first to play in this salon."],RULE_LOCKED:["Bu salonda o kural de\u011Fi\u015Ftirilemez.","That rule cannot be changed in this salon."],NOT_ALLOWED_IN_SALON:["Bu salonda buna izin verilmiyor.","This salon does not allow that."],NEW_GAMES_PAUSED:["Bak\u0131m nedeniyle \u015Fu an yeni oyun ba\u015Flam\u0131yor. Daha sonra tekrar dene.","No new games begin just now, for maintenance. Try again later."],CLIENT_TOO_OLD:["Bu s\xFCr\xFCm eski. Sayfay\u0131 yenile.","This version is out of date. Reload the page."],ALREADY_REGISTERED:["Zaten kay\u0131tl\u0131s\u0131n.","You are already registered."],STALE_SEQUENCE:["Sen oynarken masa de\u011Fi\u015Fti. Bak\u0131p tekrar dene.","The table changed meanwhile. Have a look and try again."],INTERNAL:["Sunucuda bir hata oldu. Tekrar dene.","Something went wrong on the server. Try again."],UNAVAILABLE:yr,READER_TOO_SLOW:yr,TOKEN_MISSING:fr,TOKEN_INVALID:fr,TOKEN_EXPIRED:fr,WRONG_CREDENTIALS:["Ad ya da \u015Fifre yanl\u0131\u015F.","The name or the password is wrong."]},Mf={"INVALID_FIELD name":["Bu ad olmuyor: \xE7ok k\u0131sa, \xE7ok uzun ya da ge\xE7ersiz karakter i\xE7eriyor.","That name is too short, too long, or has characters that are not allowed."],"INVALID_FIELD password":["\u015Eifre \xE7ok k\u0131sa ya da \xE7ok uzun.","That password is too short or too long."],"INVALID_FIELD new_password":["Yeni \u015Fifre \xE7ok k\u0131sa ya da \xE7ok uzun.","The new password is too short or too long."],"INVALID_FIELD rules.turn_seconds":["Hamle s\xFCresi yaln\u0131zca puans\u0131z \xF6zel masada 2 dakikadan uzun olabilir.","Only an unrated private table may have turns of more than 2 minutes."],"NOT_ALLOWED_IN_SALON bots":["Bu salonda bot oturtulamaz.","This salon allows no bots."],"NOT_ALLOWED_IN_SALON substitutes":["Bu salonda botun yerine ge\xE7ilemez.","This salon lets nobody replace a bot."],"NOT_ALLOWED_IN_SALON private_tables":["Bu salonda \xF6zel masa kurulamaz.","This salon allows no private tables."],"INVALID_FIELD text":["Mesaj bo\u015F, \xE7ok uzun ya da ge\xE7ersiz karakter i\xE7eriyor.","That message is empty, too long, or has characters that are not allowed."],"NOTHING_TO_LAY pairs":["Istakanda haz\u0131r \xE7ift yok. Ayn\u0131 ta\u015Flar\u0131 yan yana koyup aralar\u0131na bo\u015Fluk b\u0131rak.","Your rack has no pairs ready. Put twins side by side, with gaps between the pairs."],"OPENING_TOO_SMALL pairs":["A\xE7mak i\xE7in {needed} \xE7ift gerekiyor; \u0131stakanda {have} var.","You need {needed} pairs to open, and your rack has {have}."]};function Ul(t,e={}){let n=Mf[`${t} ${e.field??e.style??e.what}`]??Cf[t]??Fl,u=tl(Number(e.retry_after_ms??1e3)/1e3),o=ee(n,{...e,tile:De(e.tile),wait:u});if(!e.until)return o;let a=Ml(Date.parse(e.until)),s=new Date(Math.ceil(a/6e4)*6e4);return`${o} ${ee(Df,{until:J1(s)})}`}function ql(t){return t instanceof ae&&t.reason?Ul(t.reason,t.figures):ee(t instanceof W?yr:Fl)}var Gf=P(ce.startingTableId);ce.on("start",({error:t})=>{Gf.value=ce.startingTableId;let e=t instanceof Ze?t.cause:t;e&&Ve(ql(e),!0)});var ww=Ie("lastTable",null),xw=Ie("lossIsRead",!1);var Ff=["pointerdown","keydown","focus","pageshow","visibilitychange"],hr=new BroadcastChannel("okey101.tabs");var So=class{constructor(e){this.topic=e}topic;leads=P(!1);usedAt=0;run(e){let n=()=>{document.hidden||(this.usedAt=Date.now()+Math.random()),(!document.hidden||this.leads.peek())&&this.claim()},u=()=>{this.leads.peek()&&hr.postMessage({topic:this.topic}),this.leads.value=!1};hr.addEventListener("message",({data:o})=>this.hear(o),{signal:e});for(let o of Ff)addEventListener(o,n,{signal:e,capture:!0});addEventListener("pagehide",u,{signal:e}),e?.addEventListener("abort",u),this.usedAt=Date.now()+Math.random(),this.claim()}get rank(){return document.hidden?-1/this.usedAt:this.usedAt}claim(){this.leads.value=!0,hr.postMessage({topic:this.topic,rank:this.rank})}hear({topic:e,rank:n}){e===this.topic&&(n!==void 0&&n>=this.rank?this.leads.value=!1:(n===void 0||this.leads.peek()||n<0&&!document.hidden)&&this.claim())}};var Hl=P(void 0),Uf=v0(()=>Hl.value?.id),Gw=Ie("closedAccount",null),qf=P(!1),Kl=P(void 0),br;async function Hf(){let t=S0("guestName")??h("guestNumber",{n:1e3+Math.floor(9e3*Math.random())});Oe("guestName",t),await ce.signInAsGuest(t).catch(e=>{if(!ne(e,"NAME_TAKEN","NAME_NOT_ALLOWED","INVALID_FIELD"))throw e;return ce.signInAsGuest()}),Oe("guestName",void 0)}async function Kf(){await ce.restore()||(ce.signInWasLost&&(qf.value=!0),await Hf())}function gr(){return br??=Promise.resolve().then(Kf).catch(t=>{Kl.value=t}).finally(()=>{br=void 0}),br}ce.on("player",t=>{if(Hl.value=t,!t)return void gr();Kl.value=void 0,Oe("playerId",t.id)});wn("playerId",gr);var Yw=new So("me"),_r=P(void 0),Vw=v0(()=>_r.value?.table),Ww=v0(()=>_r.value?.maintenance?.newGamesPaused??!1),zw=P(new Map);var $w=P(0);var ix=Ie("botsMayFill",!0),lx=Ie("salon","");var Vl=Ie("sound",!0),G0;for(let t of["pointerup","keydown"])addEventListener(t,()=>{!Vl.peek()||G0?.state==="running"||(G0??=new AudioContext,G0.resume())});function Yl(t,e,n,u){if(!Vl.peek()||!G0)return;let o=G0.currentTime+e,[a,s]=[new OscillatorNode(G0,{type:"triangle",frequency:t}),new GainNode(G0)];s.gain.setValueAtTime(u,o).exponentialRampToValueAtTime(.001,o+n),a.connect(s).connect(G0.destination),a.start(o),a.stop(o+n)}function Wl(t=0){Yl(1900,t,.025,.12),Yl(620,t,.05,.16)}var vr=380,Yf=45,Vf=1500,ft=t=>document.querySelector(t),B0=t=>ft(t)?.getBoundingClientRect(),Wf=matchMedia("(prefers-reduced-motion: reduce)"),kr={at:0};function zf(t){kr={box:t?.getBoundingClientRect(),at:performance.now()}}function zl(t,e=t.getBoundingClientRect()){let n=t.cloneNode(!0);return n.classList.add("lifted"),n.ariaHidden="true",n.style.setProperty("--tile",`${e.width}px`),Object.assign(n.style,{left:`${e.left}px`,top:`${e.top}px`}),document.body.appendChild(n)}function $l(t,e,n){let[u,o]=[e.x+e.width/2-t.x-t.width/2,e.y+e.height/2-t.y-t.height/2];return{translate:`${u}px ${o}px`,scale:n}}function jl(t,e,n){let u=t.animate(e,{duration:vr,delay:n,easing:"cubic-bezier(.3,.6,.25,1)",fill:"both"});u.onfinish=()=>t.remove()}function pt(t,e,n=0){if(!e)return;let u=t.map(o=>o?.getBoundingClientRect());t.forEach((o,a)=>{let s=u[a];if(!o||!s)return;let i=n+a*Yf,c={...$l(s,e,1.15),opacity:i>0?0:1};jl(zl(o,s),[c,{opacity:1,offset:.1},{translate:"0 0",scale:1}],i),o.animate({opacity:[0,0]},i+vr)})}function $f(t,e,n){let u=B0(".indicator .tile");if(!t||!e||!n||!u)return;let o=new DOMRect(e.x+(e.width-u.width)/2,e.y+(e.height-u.height)/2,u.width,u.height);jl(zl(t,o),[{opacity:1},{opacity:1,offset:.8},{...$l(o,n,.6),opacity:0}],0)}function Sr(t,e,n=[]){if(t.length===0||document.hidden||(Wl(vr/1400),Wf.matches))return;let u=performance.now()-kr.at<Vf?kr.box:void 0,o=n.map(a=>ft(`[data-piece="${a}"] .tile`));zf(null),t.forEach(({seat:a,move:s},i)=>{let c=a===e,l=c?u??B0(".rack"):B0(`[data-seat="${a}"] .avatar`),m=`[data-pile="${(a+3)%4}"]`,y=Math.min(i,5)*140,d=s?.kind;if(d?.case==="draw"||d?.case==="take"){let f=d.case==="draw"?".stock":m;c?pt(o,u??B0(f)):$f(ft(d.case==="draw"?".spare .back":".spare [data-face]")??ft(".spare .back"),B0(f),l)}else if(d?.case==="discard")pt([ft(`[data-pile="${a}"] .tile`)],l,y);else if(d?.case==="returnTile")pt([ft(`${m} .tile`)],l,y);else if(d?.case==="collect"&&c)pt(o,B0(".board"));else if(d?.case==="add"||d?.case==="swap"){let f=`[data-meld="${d.value.meld}"]`;pt([ft(`${f} [data-face="${Y(d.value.tile)}"]`)],l,y),c&&d.case==="swap"&&pt(o,B0(f))}else if(d?.case==="lay"){let f=R=>R.move?.kind.case==="lay"?R.move.kind.value.melds.length:0,g=t.slice(i).reduce((R,E)=>R+f(E),0),_=document.querySelectorAll("[data-meld]").length-g,S=d.value.melds.map((R,E)=>`[data-meld="${_+E}"] .tile`);pt([...document.querySelectorAll(S.join())],c?B0(".rack"):l,y)}})}var Xl=4;var jf={[N0.UNSPECIFIED]:"score",[N0.COLLECT]:"collecting",[N0.PLAYABLE_DISCARD]:"playableDiscard",[N0.OKEY_DISCARD]:"okeyDiscard",[N0.SWAPPABLE_DISCARD]:"swappableDiscard",[N0.FED_OPENING]:"fedOpening",[N0.OKEY_SWAPPED]:"okeySwapped"},Xf=t=>h(jf[t]??"score");function Rr({offence:t,points:e,tile:n},u){if(!n)return Xf(t);let o=n.falseOkey&&u?n0(u).number:n.number;return h("fedTile",{tile:De(Y(n)),number:o,factor:e/o})}var Qf=["bottom","right","top","left"];function Zf({view:t,round:e,controls:n,seat:u,side:o}){let a=e.discards.filter(g=>g.seat===u&&g.fate!==pn.TAKEN),s=Y(a.at(-1)?.tile),i=n&&{bottom:"discard",left:"offer"}[o],[c,l]=[i==="offer"&&n?.may(mn.TAKE),i==="discard"&&n?.may(mn.DISCARD)],{points:m,pointsIfFedToMelds:y}=l&&n?.assistant.fineFor(n.rack.heldTile?.face)||{},f=(m?h("discardFined",{n:m}):y&&h("discardRisks",{n:y}))||h(c?"takeShort":"discardShort");return r("button",{type:"button",class:Q(`pile of-${o}`,{inviting:c||l,fined:m,deep:a.length>1,playable:c&&n?.assistant.hints?.offerIsUsable}),"aria-label":`${h("pileOf",{name:fe(t,u)})}: ${De(s)||h("empty")}`,disabled:!i,"data-pile":u,"data-place":i,children:[s&&r(Ce,{face:s,okey:Y(e.okey)}),(c||l)&&r("span",{class:"caption",children:f})]})}function Jf({view:t,round:e,controls:n}){let u=n?.may(mn.DRAW),o=n?.may(mn.DISCARD)&&t.hand.length===1,a=Y(e.indicator);return r("div",{class:"centre",children:[r("button",{type:"button",class:Q("pile indicator",{inviting:o}),"aria-label":`${h("indicator")}: ${De(a)}`,disabled:!n,"data-place":"indicator",children:[r(Ce,{face:a}),r("span",{class:"caption",children:h(o?"finishShort":"indicator")})]}),r("span",{class:"okey-note",children:[h("okey")," ",r(Ce,{face:Y(e.okey)})]}),r("button",{type:"button",class:Q("pile stock",{inviting:u,deep:e.stockSize>1,low:e.stockSize<=Xl}),"aria-label":h("stockOf",{n:e.stockSize}),disabled:!n,"data-place":"stock",children:[e.stockSize>0&&r(Ce,{}),r("span",{class:"stock-size",children:e.stockSize}),r("span",{class:"caption",children:h(u?"drawShort":"stock")})]})]})}function Ql(t){let{view:e,round:n,clock:u,controls:o,speech:a}=t,s=o?.rack.heldTile?.face,i=Qf.map((l,m)=>({side:l,seat:((e.seat??0)+m)%4})),c=n.discards.findLast(l=>l.fate===pn.TAKEN);return r(v,{children:[r("div",{class:"felt"}),i.map(l=>r(Nl,{view:e,round:n,clock:u,speech:a?.[e.seats[l.seat]?.playerId??""],...l},l.side)),i.map(l=>r(Zf,{...t,...l},l.side)),r(Jf,{...t}),r(Pl,{round:n,seat:e.seat,lit:s&&o?.assistant.playsOf(s)||[],fitting:s&&o?.assistant.fitsOf(s)||[]}),r("div",{class:"spare",hidden:!0,children:[r(Ce,{}),c&&r(Ce,{face:Y(c.tile)})]})]})}var ey=900;function ty(t,{holders:e}){let n=e.map(({playerId:u,name:o,botLevel:a,away:s})=>q(Di,{playerId:u,name:o,botLevel:a,away:s}));return{...t,seats:n}}function ny(t,{move:e,seat:n,actor:u,time:o}){let a=fe(t,n),s=u===Ra.BOT&&t.seats[n]?.playerId,i=u===Ra.SERVER?h("byClock",{name:a}):s?h("byBot",{name:a}):a;return`${o&&Fe(o).toLocaleTimeString(le())} \xB7 ${e?xl(i,e):h("dealt")}`}function uy({view:t,positions:e,step:n,setStep:u,marks:o=[],aside:a,footer:s}){let i=e.length-1,c=Math.min(n,i),[l,m]=D(!1),[y,d]=[ge(c),e[c]],f=_=>u(Math.max(0,Math.min(i,c+_)));if(o0(()=>{d&&c===y.current+1&&Sr([d],void 0),y.current=c},[c]),ve(()=>{c===i&&m(!1);let _=l?setTimeout(()=>f(1),ey):void 0;return()=>clearTimeout(_)},[l,c]),o0(()=>{let _=new AbortController,S=({key:R,target:E})=>{!(E instanceof Element&&E.closest("input, select, dialog"))&&/^Arrow(Left|Right)$/.test(R)&&f(R==="ArrowRight"?1:-1)};return addEventListener("keydown",S,_),()=>_.abort()},[c]),!d?.round)return null;let g=ty(t,d);return r(v,{children:[r(Ql,{view:g,round:d.round}),r("p",{class:"prompt",role:"status",children:ny(g,d)}),r("div",{class:"open-hands",children:[d.hands.map(({tiles:_},S)=>r("div",{class:Q("open-hand",{active:d.move&&S===d.seat}),children:[r("bdi",{class:"name",children:fe(g,S)}),r(qt,{faces:be(_.toSorted(_o)),okey:Y(d.round?.okey)})]},S)),r("div",{class:"stepper",children:[r(_0,{icon:"first",label:h("firstMove"),onClick:()=>u(0)}),r(_0,{icon:"back",label:h("previousMove"),onClick:()=>f(-1)}),r(_0,{icon:l?"pause":"play",label:h(l?"pause":"playOn"),onClick:()=>m(!l)}),r(_0,{icon:"next",label:h("nextMove"),onClick:()=>f(1)}),r(_0,{icon:"last",label:h("lastMove"),onClick:()=>u(i)}),r("span",{class:"track",children:[r("input",{type:"range","aria-label":h("move"),max:i,value:c,onInput:_=>u(_.currentTarget.valueAsNumber)}),o.map(_=>r("i",{class:"mark",style:{"--at":_/i}},_))]}),a,r("output",{children:`${c} / ${i}`})]})]}),s(d.round,g)]})}function Zl({view:t,place:e,positionsOf:n,pending:u,home:o,children:a,...s}){let i=nr({round:1,step:0}),c=e??i,{round:l,step:m}=c.value,y=We(async()=>({round:l,positions:await n(l)}),[l]);return y.value?r("div",{class:"game replay",children:[r("div",{class:"toolbar at-left",children:[r(_0,{icon:"back",label:h("back"),onClick:()=>history.length>1?history.back():location.assign(o)}),r("select",{"aria-label":h("rounds"),value:l,onChange:d=>c.value={round:Number(d.currentTarget.value),step:0},children:Array.from({length:t.roundNumber},(d,f)=>r("option",{value:f+1,children:h("roundOf",{n:f+1,of:t.roundNumber})},f))})]}),r("div",{class:"toolbar at-right",children:[a,r(Ct,{})]}),r(uy,{view:t,positions:y.value.positions,step:y.value.round===l?m:0,setStep:d=>c.value={round:l,step:d},...s},y.value.round)]}):r(v,{children:u(y.error)})}var oy={[O0.FINISHER]:"finisher",[O0.PARTNER]:"finishersPartner",[O0.NOT_OPENED]:"notOpened",[O0.OPENED_MELDS]:"leftInHand",[O0.OPENED_PAIRS]:"leftInHand",[O0.VOID]:"voidScore"};function ay(t,{finish:e,multiplier:n,scores:u}){if(!e)return h(u[0]?.standing===O0.VOID?"roundVoid":"stockRanOut");let o=["fromHand","withPairs","okeyOut"].filter(s=>e[s]).map(s=>h(s)),a=h("finishedBy",{name:fe(t,e.seat)});return n>1?`${a} ${h("multiplied",{ways:o.join(", "),n})}`:a}function ry(t,e,n,u){let{standing:o,base:a,factor:s,okeysHeld:i,fines:c,total:l}=e,m=t.fines.filter(d=>d.seat===n),y=[[Ae(a),h(oy[o]??"score")]];a!==0&&t.multiplier>1&&y.push([`\xD7${t.multiplier}`,h("multiplier")]),a!==0&&s>t.multiplier&&y.push([`\xD7${s/t.multiplier}`,h("pairsOpener")]),i>0&&y.push([C0(l-c-a*s),h("okeysHeld",{n:i})]);for(let d of new Set(m.map(f=>Rr(f,u)))){let f=m.filter(S=>Rr(S,u)===d),g=f.reduce((S,R)=>S+R.points,0),_=f.length>1?h("times",{name:d,n:f.length}):d;y.push([C0(g),h(c>0?"fineFor":"fineErased",{cause:_}),c===0])}return y}function Jl({view:t,result:e}){let n=e.deal?.indicator&&Tl(e.deal.indicator),u=t.pastRounds.slice(0,e.roundNumber),o=s=>e.scores[s]?.total??0,a=s=>u.reduce((i,{scores:c})=>i+(c[s]??0),0);return r(v,{children:[r("p",{class:"headline",children:[ay(t,e),r("span",{class:"okey-note",children:[h("okey")," ",r(Ce,{face:n,okey:n})]})]}),r("table",{class:"round-sheet",children:[r("thead",{children:r("tr",{children:[r("th",{children:h("player")}),r("th",{children:h("reckoning")}),r("th",{class:"number",children:h("thisRound")}),r("th",{class:"number",children:h("total")})]})}),r("tbody",{children:e.scores.map((s,i)=>r("tr",{class:Q("",{own:i===t.seat}),children:[r("th",{children:r("bdi",{class:"name",children:fe(t,i)})}),r("td",{children:[r("span",{class:"terms",children:ry(e,s,i,n).map(([c,l,m])=>r("span",{children:[m?r("s",{children:c}):r("b",{children:c})," ",l]},l))}),r(qt,{faces:be(e.finalHands[i]?.tiles.toSorted(_o)??[]),okey:n})]}),r("td",{class:"number score",children:Ae(s.total)}),r("td",{class:"number",children:Ae(a(i))})]},i))}),t.rules?.partners&&r("tfoot",{children:[0,1].map(s=>r("tr",{class:Q("",{own:t.seat===s||t.seat===s+2}),children:[r("th",{children:vo(s)}),r("td",{children:r("bdi",{class:"name",children:`${fe(t,s)} & ${fe(t,s+2)}`})}),r("td",{class:"number",children:Ae(o(s)+o(s+2))}),r("td",{class:"number team-total",children:Ae(a(s)+a(s+2))})]},s))})]})]})}var F0={feedFine:[["A\xE7t\u0131rma cezas\u0131","Feed fine"],["Att\u0131\u011F\u0131n ta\u015Fla el a\xE7\u0131l\u0131rsa say\u0131s\u0131n\u0131n 10 kat\u0131, \xE7iftte 20 kat\u0131 ceza","A discard that is taken to open costs 10 times its number, or 20 for pairs"]],swapFine:[["Okey kapt\u0131rma cezas\u0131","Swap fine"],["Masaya koydu\u011Fun okeyi rakip al\u0131rsa 101 ceza","101 if an opponent swaps an okey that you laid"]],swapTileFine:[["Okey alan ta\u015F i\u015Fler","Swap tile fine"],["Masadan okey alabilecek ta\u015F\u0131 atmak 101 ceza","101 for discarding a tile that could free an okey"]],layOffLimit:[["\u0130\u015Fleme s\u0131n\u0131r\u0131","Lay-off limit"],["Serinin her ucuna bir turda en \xE7ok iki ta\u015F","Each end of a run takes two tiles a turn at most"]],fullGroupSwap:[["Okey d\xF6rtl\xFCden al\u0131n\u0131r","Full group swap"],["Ayn\u0131 say\u0131l\u0131 perden okey, d\xF6rt ta\u015F olunca al\u0131n\u0131r","An okey leaves a group only once it has four tiles"]],escalationSparesPartner:[["E\u015Fe katlanmaz","Partner spared"],["E\u015Finin a\xE7\u0131l\u0131\u015F\u0131 senin baraj\u0131n\u0131 y\xFCkseltmez","Your partner's opening does not raise your threshold"]],fourPairsVoid:[["D\xF6rt \xE7ift bozar","Four pairs void"],["D\xF6rd\xFC de \xE7ift a\xE7arsa el puans\u0131z biter","If all four open with pairs, the round ends with no score"]],fromHandAnyTime:[["Her zaman elden","From the hand any time"],["A\xE7\u0131p ayn\u0131 turda bitmek, ba\u015Fkas\u0131 a\xE7m\u0131\u015F olsa da katlar","Opening and finishing in one turn doubles, even after others have opened"]],partnerKeepsFines:[["E\u015Fin cezas\u0131 silinmez","Partner keeps fines"],["Bitenin e\u015Fi kendi cezalar\u0131n\u0131 yine yazar","The finisher's partner still pays their own fines"]]},Cn=Object.keys(F0);function ec({rules:t,open:e}){let n=Cn.filter(u=>t?.[u]).map(u=>F0[u]);return n.length===0?null:r("details",{class:"house-rules",open:e,children:[r("summary",{children:[h("houseRules"),r("span",{class:"names",children:[": ",n.map(([u])=>ee(u)).join(", ")]})]}),r("ul",{children:n.map(([u,o])=>r("li",{children:[r("b",{children:[ee(u),"."]})," ",ee(o),"."]},u))})]})}function Ro({table:t}){let{rules:e}=t;if(!e)return null;let n=[h("roundCount",{n:e.rounds??0}),h(e.partners?"partners":"solo"),e.escalation===$0.FIRST&&h("escalating"),e.escalation===$0.EVERY&&h("escalatingAlways"),e.collectFine&&h("collectFine"),h(e.assisted?"assisted":"unassisted"),ko(e.turnSeconds??0),e.chat===j0.PHRASES&&h("phrasesOnly"),e.chat===j0.OFF&&h("noChat"),!e.spectators&&h("noSpectators"),!t.rated&&h("unrated"),t.private&&h("private")];return r("span",{class:"tags rules",children:n.map(u=>u&&r("span",{class:"tag",children:u},u))})}function Er({game:t,playerId:e}){let n=t.seats.find(({player:u})=>u?.playerId===e);return r("span",{class:"tags",children:[!t.endTime&&r("span",{class:"tag good",children:p("running")}),t.status===I0.ABORTED&&r("span",{class:"tag",children:h("noResult")}),e&&!n&&r("span",{class:"tag bad",children:p("leftIt")}),e&&n&&n.place>0&&r("span",{class:n.place===1?"tag good":"tag",children:p("placed",{n:n.place})}),t.voided&&r("span",{class:"tag bad",children:p("void")}),r("span",{class:"tag",children:h(t.rated?"rated":"unrated")}),t.admissions.length>0&&r("span",{class:"tag team-1",children:p("staked")})]})}function Mn({games:t,playerId:e}){let n=({seats:u})=>u.flatMap(({startingPlayer:o})=>o?.playerId??[]).filter(o=>o!==e);return r(V,{items:t,columns:[[p("began"),u=>r(v,{children:[r("a",{href:G("game",u.gameId),children:F(u.startTime)})," ",r("small",{class:"below",children:u.salonId})]}),"time"],[p("players"),u=>r(po,{ids:n(u)})],[p("outcome"),u=>r(Er,{game:u,playerId:e})]]})}function tc(){let[t,e]=D(!1);return r(A,{title:p("games"),tools:r(Te,{label:p("onlyRunning"),value:t,onChange:e}),children:r(oe,{ask:n=>k.listGames({running:t,pageToken:n}),keys:[t],children:n=>r(Mn,{games:n.flatMap(u=>u.games)})})})}var sy={[Ee.UNSPECIFIED]:["held","tag team-0"],[Ee.WON]:["won","tag good"],[Ee.LOST]:["lost","tag bad"],[Ee.REFUND]:["refunded","tag"]},iy={[et.EXPIRED]:"stakeExpired",[et.WITHDRAWN]:"stakeWithdrawn",[et.PLAYER_BANNED]:"stakeBanned",[et.PLAYER_DELETED]:"stakeDeleted",[et.RESTORED]:"stakeRestored"};function ly({settlement:t}){let[e,n]=sy[t];return r("span",{class:n,children:p(e)})}function cy({player:t,settlement:e},n){if(!n.endTime)return p("stakeInPlay");let u=n.seats.find(o=>o.player?.playerId===t?.playerId);return u?n.status===I0.ABORTED?p(n.abortCause===Mi.SERVER_FAULT?"stakeFault":"stakeNoResult"):u.substitute?p("stakeSubstitute"):e===Ee.REFUND?p("stakeNoWinner"):u.away||u.unattended?p("stakeAway"):p(e===Ee.WON&&u.place>1?"stakeBestLeft":"stakePlace",{n:u.place}):p("stakeLeft")}function dy({admission:t}){let{value:e,error:n}=te(()=>k.getGameSummary({gameId:t.gameId})),u=e?.game;return n?r(H,{error:n}):r(v,{children:[u&&cy(t,u)," ",u?.voided&&p("stakeVoided")," ",r(it,{id:t.gameId})]})}function my({admission:t}){return t.gameId?r(dy,{admission:t},t.id):t.state!==et.OPEN?r(v,{children:p(iy[t.state]??"refunded")}):r(v,{children:[t.tableId?p("stakeSeated"):p("stakeUnused",{time:F(t.expireTime)})," ",r(U,{class:"small",title:p("withdraw"),target:t.reference,note:p("withdrawNote"),final:!0,send:({common:e})=>k.withdrawAdmission({...e,admissionId:t.id})})]})}function Ht({admissions:t,withPlayer:e}){let n=[h("player"),u=>r(pe,{id:u.player?.playerId})];return r(V,{items:t,columns:[[p("reference"),u=>r(v,{children:[r("code",{children:u.reference})," ",r("small",{class:"below",children:[u.salonId," ",F(u.endTime)]})]})],...e?[n]:[],[p("outcome"),u=>r(ly,{settlement:u.settlement})],[p("why"),u=>r(my,{admission:u})]]})}var py={[At.QUICK_PLAY]:"quickPlayGames",[At.PUBLIC_TABLE]:"publicTableGames",[At.PRIVATE_TABLE]:"privateTableGames",[At.RESERVED_TABLE]:"reservedTableGames"},Tr=t=>(t+1)%mt.length;function fy({player:t,startingPlayer:e,substitute:n,away:u,unattended:o,dropoutTime:a,droppedOutLosing:s}){let i=e&&e.playerId!==t?.playerId;return r("span",{class:"tags",children:[i&&r("span",{class:"tag bad",children:p("leftIt")}),(u||o)&&r("span",{class:"tag bot",children:h("away")}),a&&r("small",{children:p(s?"droppedLosing":"dropped",{time:F(a)})}),n&&r("small",{children:[p("substitute"),": ",r(pe,{id:t?.playerId})]})]})}function wr({game:t}){let e=n=>{let u=t.seats[n]?.startingPlayer?.playerId;return u?r(pe,{id:u}):Dn(n)};return r(V,{items:t.seats.map((n,u)=>({...n,number:u})),columns:[[h("player"),n=>r(v,{children:[e(n.number)," ",fy(n)]})],[p("place"),n=>n.place||"","number"],[p("penalty"),n=>t.endTime&&Ae(n.penalty),"number"],[p("discardsTaken"),({number:n,discards:u,takenDiscards:o})=>u>0&&r(v,{children:[e(Tr(n)),": ",`${o} / ${u} (${el(o/u)})`]})]]})}function yy({game:{gameId:t,seats:e}}){let{value:n,error:u}=We(()=>k.getEndedGame({gameId:t}),[]),[o,a]=D();if(!n?.view)return r(H,{error:u});let{view:s,results:i}=n,c=m=>{let y=e[m]?.startingPlayer?.playerId;return[...new Set([y?Pe(y):Dn(m),fe(s,m)])].join(" \u2192 ")},l=mt.map(m=>[p("tookFrom",{taker:c(Tr(m)),giver:c(m)}),({discards:{[m]:y}})=>y&&`${y.taken} / ${y.byPlayer+y.byBot+y.byClock}`]);return r("div",{class:"columns",children:[r(A,{title:h("scoreSheet"),children:r("div",{class:"rows",children:r(Ol,{view:s,onPick:m=>a(i[m-1])})})}),r(A,{title:p("whoTook"),note:p("whoTookNote"),children:r(V,{items:i,columns:[["",({roundNumber:m})=>h("roundNumber",{n:m}),"time"],...l]})}),o&&r(Mt,{title:h("roundNumber",{n:o.roundNumber}),kind:"sheet",onClose:()=>a(void 0),children:r(Jl,{view:s,result:o})})]})}function nc({id:t}){let{value:e,error:n}=te(()=>k.getGameSummary({gameId:t})),u=e?.game;if(!u)return r(H,{error:n});let o=py[u.matchmade?At.QUICK_PLAY:u.kind],a=u.endTime?r(v,{children:[r("a",{class:"button primary",href:G("replay",t),children:h("replay")}),!u.voided&&r(U,{title:p("voidGame"),note:p("voidGameNote"),final:!0,send:({common:s})=>k.voidGame({...s,gameId:t})})]}):r(U,{title:p("endGame"),note:p("endGameNote"),final:!0,send:({common:s})=>k.endGame({...s,gameId:t})});return r(v,{children:[r("div",{class:"columns",children:[r(A,{title:p("game"),tools:a,children:[r(Er,{game:u}),r(M0,{facts:[[p("gameId"),r("code",{children:t})],[p("reference"),u.reference&&r("code",{children:u.reference})],[h("salon"),u.salonId],[p("kind"),o&&p(o)],[p("began"),F(u.startTime)],[p("ended"),F(u.endTime)]]}),r(Ro,{table:{rules:u.rules,rated:!0}}),r(ec,{rules:u.rules})]}),r(A,{title:p("players"),children:r(wr,{game:u})})]}),u.endTime&&r(yy,{game:u}),u.admissions.length>0&&r(A,{title:p("stakes"),children:r(Ht,{admissions:u.admissions,withPlayer:!0})})]})}function hy({view:t,round:e}){let n=o=>be(e.discards.flatMap(a=>a.seat===o&&a.fate===pn.TAKEN&&a.tile||[])),u=mt.filter(o=>n(o).length>0);return r("p",{class:"verdict takes",children:[u.length===0&&p("noneTaken"),u.map(o=>r("span",{children:[r("bdi",{children:p("tookFrom",{taker:fe(t,Tr(o)),giver:fe(t,o)})}),r(qt,{faces:n(o),okey:Y(e.okey)})]},o))]})}function uc({id:t}){let{value:e,error:n}=We(()=>k.getEndedGame({gameId:t}),[]),[u,o]=[e?.view,G("game",t)],a=i=>r("div",{class:"stack centred",children:[r(H,{error:i}),r("a",{href:o,children:p("openGame")})]}),s=async i=>{let c=[];for await(let l of ue(k.listPositions,{gameId:t,roundNumber:i}))c.push(...l.positions);return c};return u?r(Zl,{view:u,positionsOf:s,pending:a,home:o,footer:(i,c)=>r(hy,{view:c,round:i})}):a(n)}var oc=new Map([[Z.VIEWER,"viewer"],[Z.SUPPORT,"support"],[Z.ADMIN,"admin"]]),xr=t=>p(oc.get(t||Z.VIEWER)??"viewer");async function by({common:t,field:e}){let{secret:n}=await k.createKey({...t,name:e("name"),role:Number(e("role"))});return{result:r(fo,{label:p("key"),value:n,note:p("secretOnce")})}}function gy({item:{id:t,name:e,revokeTime:n}}){return n?r("small",{children:p("revokedOn",{time:F(n)})}):r(U,{class:"small",needs:Z.ADMIN,title:p("revoke"),target:e,note:p("revokeNote"),final:!0,send:({common:u})=>k.revokeKey({...u,keyId:t})})}function ac(){let t=r(v,{children:[r(j,{label:h("name"),note:p("keyNameNote"),children:r("input",{name:"name",required:!0,maxLength:64,autocomplete:"off",autofocus:!0})}),[...oc].map(([e,n])=>r("label",{class:"toggle",children:[r("input",{type:"radio",name:"role",value:e,required:!0}),r("span",{children:[p(n)," ",r("small",{children:p(`${n}Note`)})]})]},e))]});return r(A,{title:p("keys"),note:p("keysNote"),tools:r(U,{class:"primary",needs:Z.ADMIN,title:p("createKey"),fields:t,send:by}),children:r(oe,{ask:e=>k.listKeys({pageSize:100,pageToken:e}),children:e=>r(V,{items:e.flatMap(n=>n.keys),columns:[[h("name"),({name:n})=>r("a",{href:G("audit",n),children:r("bdi",{children:n})})],[p("role"),({role:n})=>xr(n)],[p("created"),({createTime:n})=>F(n),"time"],["",n=>r(gy,{item:n}),"number"]]})})})}var _y=5e3;function rc(){let{value:t,error:e}=te(()=>k.getMaintenance());ve(()=>{let l=setInterval(()=>ze.value++,_y);return()=>clearInterval(l)},[]);let n=t?.status;if(!n?.maintenance)return r(H,{error:e});let{notice:u,newGamesPaused:o,minClientVersion:a}=n.maintenance,s=[...new Set(["tr","en",...Object.keys(u)])],i=l=>`${p("notice")} (${l})`,c=({common:l,field:m})=>{let y=s.map(d=>[d,m(`notice-${d}`).trim()]).filter(([,d])=>d);return k.setMaintenance({...l,notice:{texts:Object.fromEntries(y)}})};return r(A,{title:p("maintenance"),children:[r(M0,{facts:[[p("newGames"),r("span",{class:o?"tag bad":"tag good",children:p(o?"paused":"allowed")})],[p("runningGames"),ie(n.runningGameCount)],[p("playersOnline"),ie(n.onlineCount)],[p("lowestVersion"),a||p("anyVersion")],...Object.entries(u).map(([l,m])=>[i(l),m])]}),r("div",{class:"buttons",children:[r(U,{needs:Z.ADMIN,title:p(o?"resume":"pause"),note:o?void 0:p("pauseNote"),send:({common:l})=>k.setMaintenance({...l,newGamesPaused:!o})}),r(U,{needs:Z.ADMIN,title:p("setNotice"),note:p("noticeNote"),send:c,fields:s.map(l=>r(j,{label:i(l),children:r("input",{name:`notice-${l}`,maxLength:500,defaultValue:u[l]})},l))}),r(U,{needs:Z.ADMIN,title:p("setVersion"),note:p("versionNote"),fields:r(j,{label:p("lowestVersion"),children:r("input",{name:"version",defaultValue:a,placeholder:"1.4.0"})}),send:({common:l,field:m})=>k.setMaintenance({...l,minClientVersion:m("version")})})]})]})}function sc({reason:t,outcome:e}){return t===xt.LEFT?"leftGame":t===xt.STRUCK?"struck":t===xt.ADJUSTED?"adjusted":t===xt.VOIDED?"voided":t===xt.WAIVED?"waived":e===wa.WIN?"win":e===wa.LOSS?"loss":"tied"}var[ky,Nr,Gn,Bn]=[640,170,46,14],vy=72;function ic({changes:t}){let e=t.at(-1);if(!e)return null;let n=Math.min(ky,innerWidth-vy),u=[e.ratingAfter-e.points,...t.map(({ratingAfter:l})=>l).reverse()],o=10*Math.floor(Math.min(...u)/10),a=10*Math.ceil((Math.max(...u)-o+1)/20),s=l=>Gn+l*(n-Gn-Bn)/(u.length-1),i=l=>Nr-Bn-(l-o)*(Nr-2*Bn)/(2*a),c=u.map((l,m)=>`${s(m)},${i(l)}`).join(" ");return r("svg",{class:"chart",viewBox:`0 0 ${n} ${Nr}`,role:"img","aria-label":h("chartOf",{from:u[0]??0,to:u.at(-1)??0}),children:[[o,o+a,o+2*a].map(l=>r("g",{children:[r("line",{x1:Gn,x2:n-Bn,y1:i(l),y2:i(l)}),r("text",{x:Gn-8,y:i(l)+4,children:l})]},l)),r("polygon",{points:`${Gn},${i(o)} ${c} ${n-Bn},${i(o)}`}),r("polyline",{points:c}),u.map((l,m)=>r("circle",{cx:s(m),cy:i(l),r:u.length>50?2:3.5,children:r("title",{children:l})},m))]})}var Sy=30*864e5,Ry=t=>new Date(t.getTime()-6e4*t.getTimezoneOffset()).toISOString().slice(0,10),lc=(t,e)=>t?l0(new Date(`${t}T${e}`)):void 0;function Ey({playerId:t,from:e}){let[n,u]=D(Ry(e?Fe(e):new Date(Date.now()-Sy))),[o,a]=D(""),s=`${n}/${o}`,i={player:{playerId:t},startTime:lc(n,"00:00"),endTime:lc(o,"23:59:59.999")},{value:c,error:l}=We(async()=>({period:s,...await k.previewVoidPlayerGames(i)}),[s]),m=c?.period===s?c:void 0,y=(g,_,S,R)=>r(j,{label:g,children:r("input",{type:"date",name:_,max:"9999-12-31",value:S,onInput:E=>R(E.currentTarget.value)})}),d=r(v,{children:[r("div",{class:"pair",children:[y(p("firstDay"),"first",n,u),y(p("lastDay"),"last",o,a)]}),m?r("div",{class:"preview",children:[r("p",{children:[r("b",{children:p("voidCount",{n:m.gameCount})})," ",m.stakedGameCount>0&&p("voidStakes",{n:m.stakedGameCount})]}),m.gameCount>0&&r(V,{items:m.players,columns:[[h("player"),({player:g})=>r("bdi",{children:Pe(g?.playerId??"")})],[p("games"),g=>g.gameCount,"number"],[p("points"),g=>C0(g.points),"number"]]})]}):r(H,{error:l})]}),f=({common:g})=>k.voidPlayerGames({...g,...i,endTime:m?.endTime});return r(Pn,{title:p("voidGames"),target:Pe(t),note:p("voidGamesNote"),fields:d,final:!0,disabled:!m?.gameCount,send:f})}var Kt=t=>r(Ut,{label:p("voidGames"),children:r(Ey,{...t})});var Ty=36e5,wy=[[1,"oneHour"],[24,"oneDay"],[168,"oneWeek"],[720,"thirtyDays"],[0,"noEnd"]];function cc({field:t,now:e}){let n=Number(t("hours"));return n?l0(new Date(e+n*Ty)):void 0}var dc=t=>r(j,{label:p("duration"),note:t&&p("replaces",{end:Bt(t.endTime)}),children:r("select",{name:"hours",children:wy.map(([e,n])=>r("option",{value:e,selected:e===(t&&!t.endTime?0:24),children:p(n)},e))})});function mc({found:t}){let{id:e="",name:n=""}=t.player??{},u=i=>({title:p(i),target:n,note:p(`${i}Note`)}),o=({common:i})=>({...i,player:{playerId:e}}),a=async i=>{let{resetCode:c,expireTime:l}=await k.createResetCode(o(i));return{result:r(fo,{label:h("resetCode"),value:c,note:p("resetCodeUse",{time:F(l)})})}},s=async i=>(lo(`${e}.json`,"application/json",(await k.exportPlayer(o(i))).document),{});return r("div",{class:"buttons acts",children:[r(U,{...u("mute"),fields:dc(t.mute),send:i=>k.mutePlayer({...o(i),endTime:cc(i)})}),t.mute&&r(U,{...u("unmute"),send:i=>k.unmutePlayer(o(i))}),r(U,{...u("ban"),fields:dc(t.ban),final:!0,send:i=>k.banPlayer({...o(i),endTime:cc(i)})}),(t.ban||t.leaverBanEndTime)&&r(U,{...u("unban"),send:i=>k.unbanPlayer(o(i))}),r(U,{...u("rename"),fields:r(j,{label:p("newName"),children:r("input",{name:"name",required:!0,autocomplete:"off",autofocus:!0})}),send:i=>k.renamePlayer({...o(i),name:i.field("name")})}),r(U,{...u("correctRating"),fields:r(j,{label:p("points"),children:r("input",{name:"points",type:"number",required:!0,min:-1e5,max:1e5,autofocus:!0})}),send:i=>k.correctRating({...o(i),points:Number(i.field("points"))})}),r(Kt,{playerId:e}),t.tableId&&!t.gameId&&r(U,{...u("unseat"),send:i=>k.unseatPlayer(o(i))}),!t.externalId&&r(U,{...u("resetPassword"),send:a}),r(U,{...u("endSignIns"),final:!0,send:i=>k.signOutPlayer(o(i))}),r(U,{...u("exportData"),send:s}),r(U,{...u("deletePlayer"),class:"danger",final:!0,send:i=>k.deletePlayer(o(i))})]})}var xy=new Map([[He.HELLO,"hello"],[He.GOOD_LUCK,"goodLuck"],[He.WELL_PLAYED,"wellPlayed"],[He.THANKS,"thanks"],[He.SORRY,"sorry"],[He.HURRY_UP,"hurryUp"],[He.BE_RIGHT_BACK,"beRightBack"],[He.GOOD_GAME,"goodGame"],[He.PLAY_AGAIN,"oneMore"],[He.GOODBYE,"goodbye"]]);function Eo({content:t}){if(t.case==="text")return t.value;if(t.case==="studioMessage")return t.value.text;let e=t.case==="phrase"&&xy.get(t.value);return e?h(e):""}var wo=new Map([[Ke.CHAT,"chatReport"],[Ke.NAME,"nameReport"],[Ke.CHEATING,"cheatingReport"]]),Ir=new Map([[qu.UPHELD,"upheld"],[qu.DISMISSED,"dismissed"],[qu.DUPLICATE,"duplicate"]]),To=P(h0.OPEN),Or=P(Ke.UNSPECIFIED);function Ar({report:{status:t,resolution:e,owner:n}}){let u=Ir.get(e)??(t===h0.CLAIMED?"claimed":"open");return r("span",{children:[r("span",{class:u==="open"?"tag bad":u==="claimed"?"tag team-0":"tag",children:p(u)})," ",r("bdi",{children:n})]})}function pc(t){let e=[h("player"),n=>r(pe,{id:n.player?.playerId})];return[[p("report"),n=>r("a",{href:G("report",n.id),children:`#${n.id} ${p(wo.get(n.kind)??"report")}`}),"time"],[p("time"),n=>F(n.createTime),"time"],...t?[e]:[],[p("complaint"),({line:n,name:u,comment:o})=>r("bdi",{class:"excerpt",children:n?Eo(n):u||o})],[p("status"),n=>r(Ar,{report:n})]]}function xo({playerId:t}){return r(A,{title:p("reportsAbout"),children:r(oe,{ask:e=>k.listReports({player:{playerId:t},pageSize:5,pageToken:e}),children:e=>r(V,{items:e.flatMap(n=>n.reports),columns:pc(!1)})})})}function Pr(){let t={status:To.value,kind:Or.value,oldestFirst:To.value!==h0.RESOLVED},e=r(v,{children:[r(ct,{label:p("status"),value:To.value,onChange:n=>To.value=n,options:[[h0.OPEN,p("open")],[h0.CLAIMED,p("claimed")],[h0.RESOLVED,p("resolved")]]}),r(Ft,{label:p("kind"),value:Or.value,onChange:n=>Or.value=n,options:[[Ke.UNSPECIFIED,p("allKinds")],...[...wo].map(([n,u])=>[n,p(u)])]})]});return r(A,{title:p("reports"),tools:e,children:r(oe,{ask:n=>k.listReports({...t,pageToken:n}),keys:[t.status,t.kind],children:n=>r(v,{children:[r("p",{class:"note",children:p("openCount",{n:ie(n[0]?.openCount??0)})}),r(V,{items:n.flatMap(u=>u.reports),columns:pc(!0)})]})})})}var Ny={[J0.FREQUENT_MEETINGS]:"frequentMeetings",[J0.ONE_WAY_RESULTS]:"oneWayResults",[J0.FEEDING]:"feeding",[J0.NEW_ACCOUNTS_LOSE]:"newAccountsLose",[J0.JOINT_DROPOUTS]:"jointDropouts",[J0.SHARED_ADDRESS]:"sharedAddress"};function Oy({evidence:t,playerId:e}){let{kind:n,otherPlayerIds:u,gameIds:o}=t,a=u.length===1?Pe(u[0]??""):p("nAccounts",{n:u.length}),s={name:Pe(e),others:a,count:t.count,total:t.total,expected:ie(t.expected,t.expected<10?1:0)},i=Ny[n];return r("li",{children:[r("span",{class:"tag number",children:ie(t.score,1)}),r("p",{children:[i?p(i,s):t.text," ",o.length>0&&r("small",{class:"links",children:[p("examples")," ",o.map((c,l)=>r("a",{href:G("game",c),children:l+1},c))]})]})]})}function fc({suspicion:t}){let{playerId:e,evidence:n,listed:u,groupPlayerIds:o}=t;return r("article",{class:"stack case",children:[r("header",{class:"section-head",children:[r("h3",{children:[r(pe,{id:e})," ",r("span",{class:u?"tag bad":"tag",children:p(u?"scoreListed":"scoreLow",{n:ie(t.score,1)})})]}),u&&r("div",{class:"buttons",children:[r(Kt,{playerId:e,from:t.firstGameTime}),r(U,{title:p("dismissSuspicion"),target:Pe(e),note:p("dismissSuspicionNote"),final:!0,send:({common:a})=>k.dismissSuspicion({...a,player:{playerId:e}})})]})]}),r("ul",{class:"evidence",children:n.map(a=>r(Oy,{evidence:a,playerId:e},a.kind))}),o.length>1&&r("p",{children:[r("small",{children:p("helpers")})," ",r(po,{ids:o.slice(1)})]})]})}function No({playerId:t}){let{value:e,error:n}=te(()=>k.getSuspicion({player:{playerId:t}})),u=e?.suspicion?.evidence.length?[e.suspicion]:[],o=e&&[...u,...e.helped];return r(A,{title:p("evidence"),note:o?.length===0?p("noEvidence"):void 0,children:o?o.map(a=>r(fc,{suspicion:a},a.playerId)):r(H,{error:n})})}function yc(){return r(A,{title:p("suspicions"),note:p("suspicionsNote"),children:r(oe,{ask:t=>k.listSuspicions({pageSize:10,pageToken:t}),children:t=>{let e=t.flatMap(n=>n.suspicions);return e.length===0?r("p",{class:"nothing",children:p("nobodySuspected")}):e.map(n=>r(fc,{suspicion:n},n.playerId))}})})}var hc=5,bc=t=>t&&r(v,{children:[r("span",{class:"tag bad",children:Bt(t.endTime)})," ",r("bdi",{children:t.reason})]});function Lr({id:t}){let{value:e,error:n}=te(()=>k.getPlayer({player:{playerId:t}})),u=e?.player;if(!u?.player)return r(A,{title:h("account"),tools:n instanceof Je&&r(Kt,{playerId:t}),children:r(H,{error:n})});let{player:o,profile:a}=u,s=u.formerNames.map(({name:i,endTime:c,takenAway:l})=>r("p",{children:[r("bdi",{children:i})," ",r("small",{children:p(l?"takenAwayOn":"hadUntil",{time:F(c)})})]},i));return r("section",{class:"card","aria-label":h("account"),children:[r("header",{class:"section-head",children:[r("h1",{children:r("a",{href:G("player",t),children:r("bdi",{children:o.name})})}),r("span",{class:"tag",children:p(u.externalId?"studioUser":o.guest?"guest":"registered")})]}),r(M0,{facts:[[p("banned"),bc(u.ban)],[p("muted"),bc(u.mute)],[p("leaverBan"),u.leaverBanEndTime&&p("until",{time:F(u.leaverBanEndTime)})],[p("closedAccount"),u.eraseTime&&p("erasedOn",{time:F(u.eraseTime)})],[p("playerId"),r("code",{children:t})],[p("externalId"),u.externalId&&r("code",{children:u.externalId})],[p("created"),F(u.createTime)],[h("rating"),a&&p("ratingLine",{rating:a.rating,games:ie(a.games),wins:ie(a.wins),left:ie(a.abandoned)})],[p("now"),u.gameId?r(it,{id:u.gameId}):u.tableId&&p("atTable")],[p("formerNames"),s.length>0&&s],...Object.entries(o.publicFields),...Object.entries(u.metadata)]}),r(mc,{found:u})]})}function Iy({playerId:t}){let[e,n]=D(!1);return r(A,{title:h("ratingHistory"),children:r(oe,{ask:u=>(n(!!u||e),k.listPlayerHistory({player:{playerId:t},pageSize:50,pageToken:u})),children:u=>{let o=u.flatMap(a=>a.lines.flatMap(({change:s,act:i})=>s?{...s,act:i}:[]));return r(v,{children:[r(ic,{changes:o}),r(V,{items:e?o:o.slice(0,hc),columns:[[p("time"),a=>F(a.createTime),"time"],[p("what"),a=>r(v,{children:[h(sc(a))," ",a.gameId&&r(v,{children:["\xB7 ",r(it,{id:a.gameId})]})," ",r("small",{children:r("bdi",{children:a.act?.reason})})]})],[p("points"),a=>C0(a.points),"number"],[h("rating"),a=>a.ratingAfter,"number"]]}),!e&&o.length>hc&&!u[0]?.nextPageToken&&r("button",{type:"button",onClick:()=>n(!0),children:h("more")})]})}})})}function Oo({id:t}){let e=n=>({player:{playerId:t},pageSize:10,pageToken:n});return r("div",{class:"columns",children:[r("div",{class:"stack",children:[r(Lr,{id:t}),r(No,{playerId:t}),r(xo,{playerId:t}),r(yo,{playerId:t})]}),r("div",{class:"stack",children:[r(A,{title:p("stakes"),children:r(oe,{ask:n=>k.listAdmissions({...e(n),pageSize:5,includeEnded:!0}),children:n=>r(Ht,{admissions:n.flatMap(u=>u.admissions)})})}),r(Iy,{playerId:t}),r(A,{title:p("games"),children:r(oe,{ask:n=>k.listGames(e(n)),children:n=>r(Mn,{games:n.flatMap(u=>u.games),playerId:t})})})]})]})}function Ay({report:t}){if(!Gt(Z.SUPPORT)||t.status===h0.RESOLVED)return null;let[e,n]=[t.id,t.owner===Le.value?.name],u=()=>k.claimReport({reportId:e,release:n}).finally(()=>ze.value++);if(t.owner&&!n)return r(U,{title:p("takeOver"),send:({common:a})=>k.claimReport({...a,reportId:e,takeOver:!0})});let o=r(j,{label:p("resolution"),note:p("resolutionNote"),children:r("select",{name:"resolution",children:[...Ir].map(([a,s])=>r("option",{value:a,children:p(s)},a))})});return r(v,{children:[r(On,{run:u,children:p(n?"release":"claim")}),r(U,{class:"primary",title:p("resolve"),fields:o,send:({common:a,field:s})=>k.resolveReport({...a,reportId:e,resolution:Number(s("resolution"))})})]})}function Py({gameId:t}){let{value:e,error:n}=te(()=>k.getGameSummary({gameId:t}));return r(A,{title:p("reportedGame"),tools:r("a",{class:"button",href:G("game",t),children:p("openGame")}),children:e?.game?r(wr,{game:e.game}):r(H,{error:n})})}function gc({id:t}){let{value:e,error:n}=te(()=>k.getReport({reportId:/^\d{1,18}$/.test(t)?BigInt(t):0n})),u=e?.report;if(!u)return r(H,{error:n});let o=u.player?.playerId??"";return r("div",{class:"columns",children:[r("div",{class:"stack",children:[r(A,{title:`#${u.id} ${p(wo.get(u.kind)??"report")}`,tools:r(Ay,{report:u}),children:[r(M0,{facts:[[p("status"),r(Ar,{report:u})],[p("reason"),u.resolvingAct?.reason],[p("time"),F(u.createTime)],[h("player"),r(pe,{id:o})],[p("reporter"),r(pe,{id:u.reporter?.playerId})],[p("reportedName"),u.name],[p("comment"),u.comment]]}),u.context.length>0&&r("ol",{class:"context","aria-label":h("chat"),children:u.context.map(a=>r("li",{class:Q("",{reported:a.id===u.line?.id}),children:[r("b",{children:r("bdi",{children:a.player?.name})})," ",r("bdi",{children:Eo(a)})]},a.id))})]}),u.gameId&&r(Py,{gameId:u.gameId}),u.kind===Ke.CHEATING&&r(No,{playerId:o})]}),r("div",{class:"stack",children:[r(Lr,{id:o}),r(xo,{playerId:o}),r(yo,{playerId:o})]})]})}function _c({fields:t={}}){let e=Object.entries(t).sort();return e.length===0?null:r("span",{class:"tags public-fields",children:e.map(([n,u])=>r("span",{class:"tag",children:[r("bdi",{children:n}),": ",r("bdi",{children:u})]},n))})}var Ly=120,Dy=600;function kc(t){let{label:e,text:n,onChange:u,...o}=t;return r("label",{class:"field",children:[r("span",{children:[e," ",r("b",{children:n})]}),r("input",{type:"range",...o,onInput:a=>u(a.currentTarget.valueAsNumber)})]})}function vc({rules:t,change:e,isLocked:n,unratedHere:u,mayTeach:o,children:a}){let s=ut(()=>Cn.some(d=>t[d]),[]),i=(d,f)=>{let g=n?.(d)??!1;return{disabled:g,label:g?`${f} (${h("locked")})`:f}},c=(d,f)=>r(Te,{...i(d,h(d)),note:h(f),value:t[d]??!1,onChange:g=>e({[d]:g})}),[l,m,y]=[i("escalation",h("escalation")),i("chat",h("chat")),i("rated",h("rated"))];return r(v,{children:[r("div",{class:"options",children:[r(kc,{...i("rounds",h("rounds")),text:String(t.rounds),min:1,max:21,value:t.rounds,onChange:d=>e({rounds:d})}),r(kc,{...i("turnSeconds",h("turnTime")),text:ko(t.turnSeconds??0),min:10,max:o?Dy:Ly,step:o?10:1,value:t.turnSeconds,onChange:d=>e({turnSeconds:d})}),r("div",{class:"field",children:[r("span",{children:l.label}),r(ct,{...l,value:t.escalation,onChange:d=>e({escalation:d}),options:[[$0.NONE,h("escalationNone")],[$0.FIRST,h("escalationFirst")],[$0.EVERY,h("escalationEvery")]]})]}),r("div",{class:"field",children:[r("span",{children:m.label}),r(ct,{...m,value:t.chat,onChange:d=>e({chat:d}),options:[[j0.FREE,h("chatFree")],[j0.PHRASES,h("chatPhrases")],[j0.OFF,h("chatOff")]]})]})]}),r("div",{class:"options toggles",children:[c("partners","partnersNote"),c("assisted","assistedNote"),c("collectFine","collectFineNote"),c("spectators","spectatorsNote"),r(Te,{label:y.label,disabled:y.disabled||u,note:h(u?"privateIsUnrated":"ratedNote"),value:!!t.rated&&!u,onChange:d=>e({rated:d})}),a]}),r("details",{class:"house-rules",open:s,children:[r("summary",{children:h("houseRules")}),r("div",{class:"options toggles",children:Cn.map(d=>r(Te,{...i(d,ee(F0[d][0])),note:ee(F0[d][1]),value:t[d]??!1,onChange:f=>e({[d]:f})},d))})]})]})}var Cy=["admission","studioOnly","bots","substitutes","privateTables","ratedPrivateTables","closed"],My={bots:!0,substitutes:!0,privateTables:!0,ratedPrivateTables:!0};function Gy(t){let e=F0[t];return e?ee(e[0]):h(t==="turnSeconds"?"turnTime":t)}function Dr({edited:t,all:e}){let n=(t??e[0])?.salon?.defaultRules,[u,o]=D({...t?.definition??q(Ua,My),rules:n}),a=ge(""),s=d=>o(f=>({...f,...d})),i=d=>u.rules&&s({rules:{...u.rules,...d}}),c=d=>r(j,{label:p(d),children:r("input",{type:"number",min:-1e6,max:1e6,defaultValue:String(u[d]??""),onInput:({currentTarget:{value:f}})=>s({[d]:f?Number(f):void 0})})}),l=(d,f)=>s({locked:[...u.locked.filter(g=>g!==d),...f?[d]:[]]}),m=r(v,{children:[r("input",{type:"hidden",name:"salon",value:JSON.stringify(u)}),r("div",{class:"pair",children:[r(j,{label:p("salonId"),children:r("input",{required:!0,disabled:!!t,pattern:"[A-Za-z0-9_\\-]{1,64}",title:p("salonIdNote"),placeholder:"gold-500",value:u.id,onInput:d=>s({id:d.currentTarget.value})})}),r(j,{label:h("name"),children:r("input",{maxLength:128,value:u.name,onInput:d=>s({name:d.currentTarget.value})})})]}),r("div",{class:"pair",children:[c("minRating"),c("maxRating"),c("position")]}),r("div",{class:"options toggles",children:Cy.map(d=>r(Te,{label:p(d),note:d==="admission"||d==="closed"?p(`${d}Note`):void 0,value:!!u[d],disabled:d==="admission"&&!!t,onChange:f=>s({[d]:f,...d==="admission"&&{substitutes:!f}})},d))}),r("h3",{children:p("defaultRules")}),u.rules&&r(vc,{rules:u.rules,change:i}),r("details",{class:"house-rules",open:!!t?.definition?.locked.length,children:[r("summary",{children:p("lockedRules")}),r("div",{class:"options toggles",children:Li.fields.map(({name:d,localName:f})=>r(Te,{label:Gy(f),value:u.locked.includes(d),onChange:g=>l(d,g)},d))})]})]}),y=async({common:d})=>{if(a.current!==d.requestId){let f=(await k.listStudioSalons()).salons.find(_=>_.salon?.id===u.id)?.definition,g=f&&t?.definition&&da(Ua,f,t.definition);if(f&&!g)throw new In(p(t?"salonChanged":"salonIdTaken"));a.current=d.requestId}return k.setSalon({...d,salon:{...u,position:u.position??0}})};return r(Pn,{title:p(t?"saveSalon":"createSalon"),kind:"create",fields:m,send:y})}function By({salon:{definition:t,salon:e,fromSettings:n}}){let{minRating:u,maxRating:o}=t??{};return r("div",{class:"stack tight",children:[r("span",{class:"tags",children:[t?.closed&&r("span",{class:"tag bad",children:p("closed")}),e?.admission&&r("span",{class:"tag team-1",children:p("staked")}),e?.studioOnly&&r("span",{class:"tag team-0",children:p("studioOnly")}),(u??o)!==void 0&&r("span",{class:"tag team-0",children:`${h("rating")} ${u??""}\u2013${o??""}`}),n&&r("span",{class:"tag bot",children:p("fromSettings")})]}),r(Ro,{table:{rules:e?.defaultRules,rated:!!e?.defaultRules?.rated}}),r(_c,{fields:e?.publicFields})]})}function Fy({salon:t,all:e}){let n=r("div",{class:"pair",children:[r(j,{label:p("fieldName"),children:r("input",{name:"name",required:!0,placeholder:"stake",autofocus:!0})}),r(j,{label:p("fieldValue"),children:r("input",{name:"value",placeholder:"500"})})]});return r("span",{class:"buttons",children:[!t.fromSettings&&r(Ut,{class:"small",needs:Z.ADMIN,label:p("editSalon"),children:r(Dr,{edited:t,all:e})}),r(U,{class:"small",needs:Z.ADMIN,title:p("setField"),target:t.salon?.name||t.salon?.id,note:p("setFieldNote"),fields:n,send:({common:u,field:o})=>k.setSalonFields({...u,salonId:t.salon?.id,fields:{[o("name")]:o("value")}})})]})}function Sc(){let{value:t,error:e}=te(()=>k.listStudioSalons());if(!t)return r(H,{error:e});let n=t.salons;return r(A,{title:p("salons"),note:p("salonsNote"),tools:r(Ut,{class:"primary",needs:Z.ADMIN,label:p("newSalon"),children:r(Dr,{all:n})}),children:r(V,{items:n,columns:[[h("salon"),({salon:u})=>r(v,{children:[r("b",{children:r("bdi",{children:u?.name})})," ",r("small",{class:"below",children:r("code",{children:u?.id})})]})],["",u=>r(By,{salon:u})],[p("players"),({salon:u})=>ie(u?.playerCount??0),"number"],[p("runningGames"),({salon:u})=>ie(u?.playingTableCount??0),"number"],["",u=>r(Fy,{salon:u,all:n})]]})})}function Ec(){let t=u=>{u.preventDefault();let o=String(new FormData(u.target).get("text")).trim();mo(G("search",o)),o&&(location.hash=G("search",o))},[e,n]=An.value;return r("form",{class:"with-button search",onSubmit:t,children:[r("input",{name:"text",type:"search",maxLength:128,defaultValue:e==="search"?n:"",placeholder:p("searchHint"),"aria-label":h("find")},e==="search"&&n),r("button",{type:"submit",children:h("find")})]})}function Yt(t){if(!(t instanceof Je||t instanceof Y0))throw t}async function Uy(t){let[e,n,u,o,a,s]=await Promise.all([k.listPlayers({name:t,pageSize:100}).catch(Yt),k.listPlayers({playerIds:[t]}).catch(Yt),k.getPlayer({player:{externalId:t}}).catch(Yt),k.getAdmission({reference:t}).catch(Yt),k.getGameSummary({gameId:t}).catch(Yt),k.listGames({reference:t}).catch(Yt)]),i=[u?.player??[],n?.players??[],e?.players??[]].flat();return{players:[...new Map(i.map(c=>[c.player?.id,c])).values()],hasMore:!!e?.nextPageToken,stake:o?.admission,games:[a?.game??[],s?.games??[]].flat()}}var Rc=()=>[[h("name"),({player:t})=>r("a",{href:G("player",t?.id??""),children:r("bdi",{children:t?.name})})],[p("playerId"),({player:t})=>r("code",{children:t?.id})],[p("externalId"),({externalId:t})=>r("code",{children:t})]],qy=/^player_[0-9a-f]{24}$/,Hy=(t,e)=>t.localeCompare(e,"tr",{sensitivity:"accent"})===0;function Tc({id:t}){let{value:e,error:n}=te(()=>Uy(t));if(!e)return r(H,{error:n});let{players:u,hasMore:o,stake:a,games:s}=e,i=u.length===1&&!a&&s.length===0?u[0]:void 0,c=[i?.externalId,i?.player?.name].some(y=>y&&Hy(y,t)),l=qy.test(t)&&u.length<=1&&!c?t:c&&i?.player?.id,m=r(oe,{ask:y=>k.listPlayers({namePart:t,pageToken:y}),children:y=>{let d=y.flatMap(f=>f.players).filter(({player:f})=>u.every(g=>g.player?.id!==f?.id));return d.length>0?r(A,{title:p("similarNames"),children:r(V,{items:d,columns:Rc()})}):u.length+s.length===0&&!a&&!l&&r("p",{class:"nothing",children:p("nothingFound")})}});return r(v,{children:[a&&r(A,{title:p("stake"),children:r(Ht,{admissions:[a],withPlayer:!0})}),s.length>0&&r(A,{title:p("games"),children:r(Mn,{games:s})}),l?r(Oo,{id:l}):u.length>0&&r(A,{title:p("players"),note:p(o?"tooManyNames":"matchingNames"),children:r(V,{items:u,columns:Rc()})}),m]})}function wc(){let[t,e]=D(0),{value:n,error:u}=te(()=>k.listStudioSeasons({pageSize:100}));if(u)return r(H,{error:u});let o=(n?.seasons??[]).map(({id:a,startTime:s,endTime:i},c)=>[c&&a,`${F(s)} \u2013 ${F(i)}`]);return r(A,{title:p("seasons"),note:p("seasonsNote"),tools:r(Ft,{label:h("season"),value:t,options:o,onChange:e}),children:r(oe,{ask:a=>k.listSeasonStandings({seasonId:t,pageToken:a}),keys:[t],children:a=>r(V,{items:a.flatMap(s=>s.standings.flatMap(({standing:i,suspected:c})=>i?{...i,suspected:c}:[])),columns:[[h("rank"),({rank:s})=>r("span",{class:`place place-${s}`,children:s})],[h("player"),({playerId:s,suspected:i})=>r(v,{children:[r(pe,{id:s})," ",i&&r("a",{class:"tag bad",href:G("player",s),children:p("suspected")})]})],[p("seasonPoints"),({points:s})=>Ae(s),"number"],[p("games"),({games:s})=>s,"number"],[h("wins"),({wins:s})=>s,"number"]]})})})}function xc({title:t,note:e,action:n=t,danger:u,send:o,children:a}){let[s,i]=io();return r("form",{class:"card","aria-label":t,onSubmit:async l=>{l.preventDefault();let m=l.target,y=new FormData(m);await i(()=>o(d=>String(y.get(d)??"")))&&m.reset()},children:[r("h2",{children:t}),e&&r("p",{class:"note",children:e}),a,r("button",{type:"submit",class:u?"danger":"primary",disabled:s,children:n})]})}function Nc({name:t="password",label:e=h("password"),isNew:n,optional:u}){let[o,a]=D(!1);return r("span",{class:"password",children:[r("input",{name:t,type:o?"text":"password",required:!u,autocomplete:n?"new-password":"current-password",autocapitalize:"off",spellcheck:!1,placeholder:e,"aria-label":e}),r("button",{type:"button",class:"small","aria-pressed":o,onClick:()=>a(!o),children:[r(g0,{name:"eye"})," ",h(o?"hide":"show")]})]})}function Oc(){let[t,e]=D(!1),[n,u]=D(sr);return ve(()=>{n&&ro(()=>ml(n)).then(()=>u(void 0))},[]),r("div",{class:"page console",children:[r("nav",{children:[r("span",{class:"brand",children:[r("b",{children:"101"})," ",p("console")]}),r(Ct,{})]}),r("main",{class:"narrow",children:n?r(H,{}):r(xc,{title:h("signIn"),note:p("signInNote"),send:o=>ir(o("key"),t),children:[r(Nc,{name:"key",label:p("key")}),r(Te,{label:p("remember"),value:t,onChange:e})]})})]})}var Cr={reports:Pr,suspicions:yc,games:tc,seasons:wc,figures:vl,salons:Sc,maintenance:rc,audit:hl,keys:ac},Ky={report:gc,player:Oo,game:nc,search:Tc},Yy=new Map(Object.entries({...Cr,...Ky})),Ic=100;function Vy(){let[t="",e=""]=An.value;if(t==="replay")return r(uc,{id:e},e);let n=Yy.get(t)??Pr,u=Object.keys(Cr).filter(o=>o!=="keys"||Gt(Z.ADMIN));return r("div",{class:"page console",children:[r("nav",{children:[r("a",{class:"brand",href:G(),children:[r("b",{children:"101"})," ",p("console")]}),r(Ec,{}),r("span",{class:"own-key",children:[r(g0,{name:"person"})," ",r("bdi",{class:"name",children:Le.value?.name}),r("span",{class:"tag",children:xr(Le.value?.role)})]}),r("button",{type:"button",class:"small",onClick:co,children:h("signOut")}),r(Ct,{})]}),r("nav",{class:"tabs",children:u.map(o=>r("a",{href:G(o),onClick:()=>mo(G(o)),"aria-current":Cr[o]===n?"page":void 0,children:p(o)},o))}),r("main",{children:r(n,{id:e},`${t}/${e}`)}),r(fl,{})]})}async function Wy(t){let e=new Map;for(let n=0;n<t.length;n+=Ic)for await(let u of ue(k.listPlayers,{playerIds:t.slice(n,n+Ic)}))for(let{player:o}of u.players)o&&e.set(o.id,o);return e}T1({players:Wy,own:()=>{},PlayerName:({player:t})=>r("a",{class:"player-name",href:G("player",t.id),children:r("bdi",{class:"name",children:t.name})}),explain:rt});var zy=()=>r(v,{children:[Le.value?r(Vy,{}):r(Oc,{}),r(ul,{})]});E1(r(zy,{}),document.body);
