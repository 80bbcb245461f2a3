#include<stdio.h>
#include<string.h>
char a[200],b[200],t[20],m[20];
int i,n;
int main(){
	printf("program for encrypting\n**************************\n");
ask:
	printf("which cipher,type c for caesar and n for not\n");
	if(scanf("%19s",t)<1)return 1;
	if(t[0]!='c'&&t[0]!='n'&&t[0]!='C'&&t[0]!='N'){printf("invalid\n");goto ask;}
	printf("debug needed or no(y/n)\n");
	scanf("%19s",m);
	printf("give the phrase\n");
	getchar();
	scanf("%199[^\n]",a);
	n=strlen(a);
	printf("n=%d\n",n);
	if(t[0]=='n'||t[0]=='N')goto second;
	for(i=0;i<n;i++){
		b[i]=a[i]+1;
		if(a[i]=='z'||a[i]=='Z')b[i]=a[i]-25;
	}
	goto show;
second:
	for(i=0;i<n;i++){
		b[i]=a[i]^0xff;
	}
show:
	printf("given phrase is %s\n",a);
	if(m[0]=='y'||m[0]=='Y'){
		printf("codes before\n");
		for(i=0;i<n;i++)printf("%d ",a[i]);
		printf("\ncodes after\n");
		for(i=0;i<n;i++)printf("%d ",b[i]);
		printf("\n");
	}
	printf("encrypted phrase is %s\n",b);
	printf("thank you\n");
	return 0;
}
